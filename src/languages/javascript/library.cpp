// What the built-ins of Node, Bun and Deno and the best-known packages do. script/library.hpp explains the
// rows.

#include "languages/script/library.hpp"

#include "languages/javascript/javascript.hpp"
#include "languages/script/interpreter.hpp"

namespace ambit::languages {
namespace javascript {
namespace {

using namespace script;

constexpr std::string_view kFs = "fs fs/promises fs-extra graceful-fs Deno";
constexpr std::string_view kPaths = "path path/posix";
constexpr std::string_view kSqlite = "bun:sqlite better-sqlite3 sqlite";

// clang-format off
constexpr Row kRows[] = {
    // Globals. `node -e` also makes one of each built-in module.
    part(kGlobals, "require import"),
    part(kGlobals, "process console JSON Object Array Promise Date Bun Deno fs path os child_process http "
        "https util url crypto zlib readline assert events stream querystring"),
    part(kGlobals, "globalThis global", kGlobals),
    part(kGlobals, "<regex>", "<regex>"),
    {kGlobals, "RegExp", Does::nothing, {}, Gives::thing, "<regex>"},
    {"<globals> node-fetch undici", "fetch", Does::request, "0 method|none body|none"},
    {"<globals> url", "URL", Does::nothing, "0 1|none", Gives::url, "<url>"},
    {kGlobals, "String", Does::nothing, "0|=", Gives::text},
    {kGlobals, "Number parseInt parseFloat Boolean BigInt isNaN isFinite", Does::nothing, {}, Gives::number},
    {kGlobals, "encodeURIComponent", Does::nothing, {}, Gives::name},
    {kGlobals, "Set", Does::call_with_each, "0|none", Gives::elements},
    {kGlobals, "eval Function", Does::evaluate},
    property({kGlobals, "__dirname", Does::nothing, "=.", Gives::text}),
    harmless(kGlobals, "Math Map WeakMap WeakSet Symbol Intl Buffer NaN Infinity *Error *Array ArrayBuffer "
        "DataView Blob TextEncoder TextDecoder URLSearchParams Headers Response FormData AbortController "
        "AbortSignal *Stream Event EventTarget performance structuredClone atob btoa encodeURI decodeURI "
        "decodeURIComponent setTimeout setInterval setImmediate clearTimeout clearInterval queueMicrotask "
        "exports __filename"),
    {"require import", "<call>", Does::nothing, "0", Gives::module},
    harmless("require", "resolve"),
    part("import", "meta"),
    part("import.meta", "env", kEnvironment),
    property({"import.meta", "dir dirname", Does::nothing, "=.", Gives::text}),
    harmless("import.meta", "url main path filename resolve"),
    {"console", "*"},
    {"JSON", "stringify parse"},
    harmless("JSON", "<escape>"),
    {"Object", "keys getOwnPropertyNames", Does::nothing, "0", Gives::keys},
    {"Object", "values", Does::nothing, "0", Gives::values},
    {"Object", "entries", Does::nothing, "0", Gives::entries},
    {"Object", "freeze seal", Does::nothing, "0", Gives::same},
    {"Object", "hasOwn is", Does::nothing, {}, Gives::number},
    harmless("Object", "assign fromEntries groupBy create prototype <call>"),
    {"Array", "isArray", Does::nothing, {}, Gives::number},
    {"Array", "from", Does::call_with_each, "0 1|none", Gives::mapped},
    harmless("Array <regex>", "*"),
    {"Promise", "all resolve", Does::nothing, "0|none", Gives::same},
    harmless("Promise", "<call> allSettled race any reject withResolvers"),
    {"Date", "now", Does::nothing, {}, Gives::number},
    harmless("Date", "*"),
    property({"<url>", "href", Does::nothing, "self", Gives::text}),
    {"<url>", "toString", Does::nothing, "self", Gives::text},
    harmless("<url>", "protocol host hostname port origin pathname search searchParams hash <escape>"),

    // Any value.
    part(kEverything, "constructor", "<class>"),
    harmless("<class>", "name"),
    property({kEverything, "__proto__ __define* __lookup* mainModule", Does::unknown}),
    {kEverything, "then", Does::call_with, "self 0", Gives::returned},
    {kEverything, "catch finally", Does::keep, {}, Gives::self_or_data},
    {kEverything, "<keys>", Does::nothing, "self", Gives::keys},
    {kAnything, "rmSync rmdirSync unlinkSync writeFileSync appendFileSync renameSync copyFileSync cpSync "
     "truncateSync execSync execFileSync spawnSync", Does::unknown},
    {kAnythingCalled, "toISOString getTime", Does::nothing, {}, Gives::name},
    {kAnythingCalled, "rm rmdir unlink writeFile appendFile copyFile spawn execFile require eval",
     Does::unknown},

    // Strings and collections.
    {kString, "trim trimStart trimEnd", Does::nothing, "self", Gives::trimmed},
    {kString, "toString", Does::nothing, "self", Gives::text},
    {kString, "toLowerCase toUpperCase slice substring substr", Does::nothing, "self", Gives::altered},
    {kString, "replace replaceAll", Does::nothing, "self 0 1", Gives::replaced},
    {kString, "split", Does::nothing, "self 0 1|none", Gives::split},
    property({"<string> <collection>", "length size", Does::nothing, {}, Gives::number}),
    {kCollection, "push add", Does::append},
    {kCollection, "unshift reverse delete clear", Does::rearrange, {}, Gives::self},
    {kCollection, "pop shift", Does::rearrange, "self", Gives::element},
    {kCollection, "splice fill copyWithin", Does::keep_self},
    {kCollection, "reduce reduceRight flat values", Does::keep_elements},
    {kCollection, "flatMap", Does::call_with_each, "self 0", Gives::flattened},
    {kCollection, "concat", Does::nothing, {}, Gives::concatenated},
    {kCollection, "sort toSorted", Does::sort, "self 0|none", Gives::self},
    {kCollection, "forEach some every findIndex", Does::call_with_each, "self 0", Gives::number},
    {kCollection, "filter", Does::call_with_each, "self 0", Gives::elements},
    {kCollection, "find findLast", Does::call_with_each, "self 0", Gives::element},
    {kCollection, "map", Does::call_with_each, "self 0", Gives::mapped},
    {kCollection, "at", Does::nothing, "self", Gives::element},
    {kCollection, "slice", Does::nothing, "self 0|none 1|none", Gives::slice},
    {kCollection, "join", Does::nothing, "self 0|=,", Gives::glued},
    {kCollection, "entries", Does::nothing, "self", Gives::entries},
    {kCollection, "includes indexOf lastIndexOf has hasOwnProperty", Does::nothing, {}, Gives::number},

    // The process.
    part("process Bun bun", "env", kEnvironment),
    part("process Bun bun Deno", "stdin stdout stderr", kStream),
    property({"process Bun bun", "argv", Does::nothing, {}, Gives::arguments}),
    property({"process", "execPath", Does::nothing, "=node", Gives::text}),
    property({"process Deno", "pid ppid", Does::nothing, {}, Gives::number}),
    {"process Deno", "cwd", Does::nothing, {}, Gives::absolute},
    {"process Deno", "chdir", Does::change_directory, "0"},
    {"process Deno", "kill", Does::signal, "1|none"},
    {"process", "<shown>", Does::read_environment},
    harmless("process Deno", "<import> <set> exit exitCode version versions platform arch release build "
        "config features on once nextTick hrtime uptime memoryUsage cpuUsage getuid getgid title execArgv "
        "args inspect errors emitWarning"),
    {kEnvironment, "<shown> <escape>", Does::read_environment},
    {kEnvironment, "<set>", Does::set_variable, "0 1"},
    {kEnvironment, "<item> hasOwnProperty", Does::read_variable, "0", Gives::variable},
    property({kEnvironment, "*", Does::read_variable, "member", Gives::variable}),
    part("Deno", "env"),
    {"Deno.env", "get has", Does::read_variable, "0", Gives::variable},
    {"Deno.env", "set", Does::set_variable, "0 1"},
    {"Deno.env", "toObject", Does::nothing, {}, Gives::thing, kEnvironment},
    harmless(kStream, "*"),
    {"os", "homedir", Does::nothing, "=~", Gives::expanded},
    {"os", "tmpdir", Does::nothing, "=/tmp", Gives::text},
    {"os", "setPriority", Does::unknown},

    // Files.
    part(kFs, "promises default", "fs"),
    {kFs, "readFile readFileSync readTextFile readTextFileSync readJson readJsonSync createReadStream",
     Does::read, "0"},
    {kFs, "writeFile writeFileSync appendFile appendFileSync writeTextFile writeTextFileSync writeJson "
     "writeJsonSync outputFile* outputJson* ensureDir* ensureFile* createWriteStream mkdir mkdirSync "
     "chmod chmodSync chown chownSync utimes utimesSync", Does::write, "0"},
    {kFs, "open openSync", Does::open, "0 1|=r", Gives::thing, kStream},
    {kFs, "exists existsSync pathExists* stat statSync lstat lstatSync statfs* access accessSync readlink* "
     "readDir* watch", Does::list, "0"},
    {kFs, "realpath realpathSync", Does::list, "0", Gives::resolved},
    {kFs, "readdir readdirSync", Does::list, "0 recursive|none withFileTypes|none", Gives::names},
    {"fs fs/promises glob fast-glob", "glob globSync sync", Does::glob, "0 cwd|none", Gives::matches},
    {"fs-extra", "remove removeSync emptyDir emptyDirSync", Does::remove, "0 =true"},
    {kFs, "rm rmSync rmdir rmdirSync remove removeSync", Does::remove, "0 recursive|none"},
    {kFs, "unlink unlinkSync truncate truncateSync", Does::remove, "0"},
    {kFs, "copyFile copyFileSync cp cpSync copy copySync", Does::copy, "0 1"},
    {kFs, "rename renameSync", Does::move, "0 1"},
    {"fs-extra", "move moveSync", Does::move, "0 1 !overwrite"},
    {kFs, "symlink symlinkSync link linkSync", Does::link, "0 1"},
    {kFs, "mkdtemp mkdtempSync", Does::create_temporary, "= 0", Gives::temporary},
    harmless(kFs, "<import> constants read readSync write writeSync close closeSync fstat fstatSync "
        "fsyncSync"),
    harmless("glob fast-glob", "<import>"),
    property({"<entry>", "name", Does::nothing, {}, Gives::name}),
    harmless("<entry>", "*"),
    part(kPaths, "posix default", "path"),
    {kPaths, "join", Does::nothing, {}, Gives::appended},
    {kPaths, "resolve", Does::nothing, {}, Gives::absolute},
    {kPaths, "normalize", Does::nothing, "0", Gives::text},
    {kPaths, "relative", Does::nothing, "1 0", Gives::relative},
    {kPaths, "dirname", Does::nothing, "0", Gives::parent},
    {kPaths, "basename extname", Does::nothing, {}, Gives::name},
    property({kPaths, "sep", Does::nothing, "=/", Gives::text}),
    {"Bun bun", "file", Does::list, "0", Gives::text, "<file>"},
    {"Bun bun", "write", Does::write_from, "0 1"},
    {"<file>", "text json bytes arrayBuffer stream slice <escape>", Does::read, "self"},
    {"<file>", "write writer", Does::write, "self"},
    {"<file>", "delete unlink", Does::remove, "self"},
    harmless("<file>", "exists stat size type name lastModified"),
    {"Bun bun", "Glob", Does::nothing, "0", Gives::text, "<glob>"},
    {"<glob>", "scan scanSync", Does::glob, "self cwd|0|none", Gives::matches},
    {"dotenv", "config", Does::read, "path|=.env"},
    harmless("dotenv", "<import> parse"),

    // Processes and code.
    {"child_process", "exec execSync", Does::run, "0 none =true"},
    {"child_process", "spawn spawnSync execFile execFileSync", Does::run, "0 1|none shell|none"},
    {"child_process", "fork", Does::run_file, "0 !execPath !execArgv !env !cwd"},
    {"Bun bun", "spawn spawnSync", Does::run, "cmd|0"},
    {"Bun bun", "$", Does::run, "0 none =true", Gives::thing, "<shell>"},
    {"<shell>", "quiet nothrow throws", Does::nothing, {}, Gives::self},
    harmless("<shell>", "text json lines blob bytes stdout stderr exitCode <escape>"),
    {"Deno", "Command", Does::run, "0 args|none"},
    harmless("Bun bun child_process", "<import> version revision sleep sleepSync hash CryptoHasher password "
        "inspect which deepEquals nanoseconds randomUUIDv7 semver TOML YAML gzipSync gunzipSync escapeHTML "
        "stringWidth readableStreamTo*"),
    {"util", "promisify", Does::nothing, "0", Gives::same},
    {"util", "inspect format"},
    {"module", "createRequire", Does::nothing, {}, Gives::thing, "require"},
    harmless("module", "<import> builtinModules"),
    {"vm", "run* Script compileFunction", Does::evaluate},
    harmless("vm", "<import>"),
    {"crypto", "randomUUID", Does::nothing, {}, Gives::name},
    {"crypto", "setEngine", Does::unknown},

    // The network.
    {"node-fetch", "<call> default", Does::request, "0 method|none body|none"},
    {"http https", "get request", Does::request_host, "0 method|none !socketPath"},
    {"axios", "get head options", Does::request, "0"},
    {"axios", "post put patch delete", Does::request, "0 member !baseURL !proxy !socketPath"},
    {"axios", "<call> request", Does::request, "url|0 method|none data|none !baseURL !proxy !socketPath"},
    harmless("node-fetch undici http https axios", "<import> STATUS_CODES METHODS"),

    // Databases.
    {kSqlite, "<call> default Database DatabaseSync", Does::open_database, "0|=:memory:", Gives::text,
     "<database>"},
    harmless(kSqlite, "<import>"),
    {"<database>", "query prepare run exec", Does::sql, "0"},
    harmless("<database>", "close transaction pragma filename inTransaction"),

    // Modules with no effects but those above.
    {"papaparse", "parse", Does::keep, "!download"},
    harmless("assert assert/strict buffer crypto events os path path/posix perf_hooks querystring readline "
        "readline/promises stream stream/promises stream/consumers string_decoder timers timers/promises url "
        "util zlib", "*"),
    harmless("yaml js-yaml json5 jsonc-parser toml semver zod uuid dayjs date-fns chalk marked papaparse",
        "*"),
};
// clang-format on

}  // namespace

constexpr Language kLanguage = {"JavaScript", kRows, true};

}  // namespace javascript

Actions analyse_javascript(std::string_view code, const Surroundings& surroundings) {
  return script::analyse(code, javascript::parse, javascript::kLanguage, surroundings);
}

}  // namespace ambit::languages
