// What Python's built-ins, standard library and best-known packages do. script/library.hpp explains the rows.

#include "languages/script/library.hpp"

#include "languages/python/python.hpp"
#include "languages/script/interpreter.hpp"

namespace ambit::languages {
namespace python {
namespace {

using namespace script;

constexpr std::string_view kHttp = "requests httpx <session>";
constexpr std::string_view kFrames = "pandas polars geopandas";

// clang-format off
constexpr Row kRows[] = {
    // Built-ins.
    {kGlobals, "open", Does::open, "0|file 1|mode|=r", Gives::thing, kStream},
    {kGlobals, "print repr ascii format input exit quit help dir bytes bytearray memoryview chr"},
    {kGlobals, "len int float complex bool abs round ord hash id hex oct bin pow isinstance issubclass "
     "callable hasattr any all", Does::nothing, {}, Gives::number},
    {kGlobals, "str", Does::nothing, "0|object|=", Gives::text},
    {kGlobals, "range", Does::nothing, {}, Gives::numbers},
    {kGlobals, "enumerate", Does::call_with_each, "0|iterable none", Gives::numbered},
    {kGlobals, "zip", Does::nothing, {}, Gives::zipped},
    {kGlobals, "list tuple set frozenset reversed iter sorted", Does::call_with_each, "0|none key|none",
     Gives::elements},
    {kGlobals, "filter", Does::call_with_each, "1 0", Gives::elements},
    {kGlobals, "map", Does::call_with_each, "1 0", Gives::mapped},
    {kGlobals, "min max next", Does::call_with_each, "0 key|none", Gives::element},
    {kGlobals, "getattr", Does::nothing, "0 1 2|none", Gives::member},
    {kGlobals, "__import__", Does::nothing, "0|name", Gives::module},
    {kGlobals, "eval exec", Does::evaluate},
    // Compiling only checks the syntax. The result is of a type with no rows, so any use of it is unknown.
    {kGlobals, "compile", Does::nothing, {}, Gives::thing, "<code>"},
    {kGlobals, "type", Does::nothing, {}, Gives::thing, "<class>"},
    {kGlobals, "globals locals vars setattr delattr breakpoint", Does::unknown},
    property({kGlobals, "__name__ __file__", Does::nothing, "=<stdin>", Gives::text}),
    harmless(kGlobals, "dict sum divmod slice object super property staticmethod classmethod aiter anext "
        "NotImplemented Ellipsis __doc__ __debug__ *Error *Warning *Exception *ExceptionGroup SystemExit "
        "KeyboardInterrupt StopIteration StopAsyncIteration GeneratorExit"),

    // Any value.
    harmless(kEverything, "__name__ __qualname__ __doc__ __version__ __file__ __module__ __all__ __path__ "
        "__init__ __annotations__ __members__ __len__ __str__ __repr__ __cause__ __slots__ "
        "__dataclass_fields__"),
    part(kEverything, "__class__ __mro__ __bases__", "<class>"),
    property({kEverything, "__*__ f_globals f_locals f_builtins f_back", Does::unknown}),
    harmless("<class>", "<each> <item> <escape>"),

    // Values of unknown type, and so the data frames, arrays, figures and images of every package.
    {kAnything, "to_csv to_json to_html to_latex to_markdown to_string to_xml write_csv write_json "
     "write_ndjson", Does::write, "0|path_or_buf|path_or_buffer|buf|file|none"},
    {kAnything, "to_parquet to_feather to_pickle to_excel to_hdf to_stata to_orc to_netcdf to_zarr to_file "
     "to_disk write_parquet write_ipc write_excel write_avro write_delta write_html write_image sink_* "
     "savefig print_figure print_png print_jp*g print_pdf print_svg print_*ps tofile imsave imwrite*",
     Does::write, "0|path|fname|file|filename|excel_writer"},
    {kAnything, "save_pretrained save_to_disk", Does::write_beneath, "0"},
    {kAnything, "to_sql to_gbq to_postgis to_iceberg to_clipboard write_database write_iceberg push_to_hub "
     "rmtree system popen Popen check_call check_output execv execvp urlopen sendall sendto sendmail "
     "load_extension read_pickle get_type_hints ForwardRef _dump_snapshot", Does::unknown},
    {kAnythingCalled, "strftime", Does::nothing, "0", Gives::altered},
    {kAnythingCalled, "isoformat hexdigest", Does::nothing, {}, Gives::name},
    part(kAnything, "os sys shutil subprocess builtins"),
    {kAnythingCalled, "save dump", Does::write, "0|fp|file|filename|none"},
    {kAnythingCalled, "parse_file fromtextfile read_mime_types", Does::read, "0"},
    {kAnythingCalled, "getroottree", Does::nothing, {}, Gives::thing, "<xml>"},
    {kAnythingCalled, "execute executemany executescript", Does::sql, "0"},
    {kAnythingCalled, "extractall", Does::write_beneath, "0|path|=."},
    {kAnythingCalled, "open", Does::open, "self 0|mode|=r", Gives::thing, kStream},
    {kAnythingCalled, "rename replace", Does::move_if_path, "self 0|target|none 1|axis|inplace|none"},

    // Paths. The methods with effects are known on values of any type.
    {"<path> <anything>", "read_text read_bytes", Does::read, "self"},
    {"<path> <anything>", "write_text write_bytes touch mkdir chmod lchmod", Does::write, "self"},
    {"<path> <anything>", "unlink rmdir", Does::remove, "self"},
    {"<path> <anything>", "symlink_to hardlink_to", Does::link, "0|target self"},
    {"<path> <anything>", "copy_into", Does::copy, "self 0|target_dir"},
    {"<path> <anything>", "move_into", Does::move, "self 0|target_dir"},
    {"<path> <anything>", "iterdir", Does::list, "self", Gives::children, kPath},
    {"<path> <anything>", "rglob", Does::glob_beneath, "0|pattern self", Gives::matches, kPath},
    {"<path> <anything()>", "glob", Does::glob, "0|pattern self", Gives::matches, kPath},
    {kPath, "walk", Does::list, "self", Gives::walk, kPath},
    {kPath, "open", Does::open, "self 0|mode|=r", Gives::thing, kStream},
    {kPath, "rename replace move", Does::move, "self 0|target"},
    {kPath, "copy", Does::copy, "self 0|target"},
    {kPath, "exists is_file is_dir is_symlink is_mount is_socket stat lstat owner group samefile readlink",
     Does::list, "self"},
    {kPath, "joinpath", Does::nothing, {}, Gives::joined, kPath},
    {kPath, "resolve absolute", Does::nothing, "self", Gives::resolved, kPath},
    {kPath, "expanduser", Does::nothing, "self", Gives::expanded, kPath},
    {kPath, "with_name", Does::nothing, "self 0|name", Gives::with_name, kPath},
    {kPath, "with_suffix", Does::nothing, "self 0|suffix", Gives::with_suffix, kPath},
    {kPath, "relative_to", Does::nothing, "self 0", Gives::relative, kPath},
    {kPath, "as_posix", Does::nothing, "self", Gives::text},
    property({kPath, "parent", Does::nothing, "self", Gives::parent, kPath}),
    property({kPath, "name", Does::nothing, "self", Gives::base_name}),
    property({kPath, "stem suffix", Does::nothing, {}, Gives::name}),
    property({kPath, "path", Does::nothing, "self", Gives::text}),
    harmless(kPath, "parts parents suffixes anchor root drive match full_match is_absolute is_relative_to "
        "as_uri with_stem <escape>"),
    part("pathlib", "Path PurePath PosixPath PurePosixPath", "pathlib.Path"),
    harmless("pathlib", "<import>"),
    {"pathlib.Path", "<call>", Does::nothing, {}, Gives::joined, kPath},
    {"pathlib.Path", "home", Does::nothing, "=~", Gives::expanded, kPath},
    {"pathlib.Path", "cwd", Does::nothing, {}, Gives::absolute, kPath},
    harmless("pathlib.Path", "<escape>"),
    harmless(kStream, "*"),

    // Strings and collections.
    {kString, "strip lstrip rstrip", Does::nothing, "self 0|none", Gives::trimmed},
    {kString, "encode decode", Does::nothing, "self", Gives::text},
    {kString, "lower upper title capitalize casefold zfill removeprefix removesuffix <slice>", Does::nothing,
     "self", Gives::altered},
    {kString, "replace", Does::nothing, "self 0 1", Gives::replaced},
    {kString, "format", Does::nothing, "self", Gives::formatted},
    {kString, "split rsplit", Does::nothing, "self 0|sep|none 1|maxsplit|none", Gives::split},
    {kString, "join", Does::nothing, "0 self", Gives::glued},
    {kCollection, "append add", Does::append},
    {kCollection, "extend", Does::append_all},
    {kCollection, "insert remove discard reverse clear", Does::rearrange},
    {kCollection, "get", Does::nothing, "self 0 1|none", Gives::item},
    {kCollection, "keys", Does::nothing, "self", Gives::keys},
    {kCollection, "values", Does::nothing, "self", Gives::values},
    {kCollection, "items", Does::nothing, "self", Gives::entries},
    {kCollection, "copy", Does::nothing, {}, Gives::self},
    {kCollection, "<slice>", Does::nothing, "self 0 1|none", Gives::slice},
    {kCollection, "index count", Does::nothing, {}, Gives::number},
    {kCollection, "sort", Does::sort, "self key|none"},
    {kCollection, "update pop popitem setdefault", Does::keep_self},

    // os and sys.
    part("os", "path"),
    part("os", "environ environb", kEnvironment),
    {"os", "getenv getenvb", Does::read_variable, "0|key 1|default|none", Gives::variable},
    {"os", "putenv", Does::set_variable, "0 1"},
    {"os", "listdir", Does::list, "0|path|=.", Gives::names},
    {"os", "scandir", Does::list, "0|path|=.", Gives::children, kPath},
    {"os", "walk", Does::list, "0|top", Gives::walk},
    {"os", "stat lstat access readlink statvfs", Does::list, "0|path"},
    {"os", "mkdir makedirs mkfifo chmod chown utime", Does::write, "0|path|name !dir_fd"},
    {"os", "remove unlink truncate rmdir removedirs", Does::remove, "0|path|name !dir_fd"},
    {"os", "rename renames replace", Does::move, "0|src 1|dst !src_dir_fd !dst_dir_fd"},
    {"os", "symlink link", Does::link, "0|src 1|dst"},
    {"os", "open", Does::open, "0|path =r+ !dir_fd", Gives::number},
    {"os", "fdopen", Does::nothing, {}, Gives::thing, kStream},
    {"os contextlib", "chdir", Does::change_directory, "0|path"},
    {"os", "getcwd", Does::nothing, {}, Gives::absolute},
    {"os", "fspath fsencode fsdecode", Does::nothing, "0", Gives::text},
    {"os", "system popen", Does::run, "0|command|cmd none =true"},
    {"os", "kill killpg", Does::signal, "1"},
    {"os", "getpid getppid getuid geteuid getgid cpu_count", Does::nothing, {}, Gives::number},
    property({"os os.path", "sep", Does::nothing, "=/", Gives::text}),
    property({"os", "devnull", Does::nothing, "=/dev/null", Gives::text}),
    harmless("os", "<import> name linesep pathsep uname urandom getlogin getloadavg get_terminal_size isatty "
        "strerror sysconf times read write close fsync fstat pipe sched_getaffinity _exit PathLike O_* R_OK "
        "W_OK X_OK F_OK SEEK_* EX_*"),
    {"os.path posixpath", "join", Does::nothing, {}, Gives::joined},
    {"os.path posixpath", "abspath realpath", Does::nothing, "0", Gives::resolved},
    {"os.path posixpath", "normpath normcase", Does::nothing, "0", Gives::text},
    {"os.path posixpath", "relpath", Does::nothing, "0 1|start|=.", Gives::relative},
    {"os.path posixpath", "dirname", Does::nothing, "0", Gives::folder_part},
    {"os.path posixpath", "basename", Does::nothing, "0", Gives::base_name},
    {"os.path posixpath", "splitext", Does::nothing, "0", Gives::stem_and_suffix},
    {"os.path posixpath", "expanduser", Does::nothing, "0", Gives::expanded},
    {"os.path posixpath", "exists lexists isfile isdir islink ismount getsize getmtime getctime getatime",
     Does::list, "0"},
    harmless("os.path posixpath", "<import> split isabs commonpath commonprefix samefile"),
    {kEnvironment, "get pop <item>", Does::read_variable, "0|key 1|default|none", Gives::variable},
    {kEnvironment, "setdefault <set>", Does::set_variable, "0 1"},
    {kEnvironment, "copy", Does::nothing, {}, Gives::self},
    {kEnvironment, "items values <shown> <escape>", Does::read_environment},
    {kEnvironment, "keys <each>"},
    property({"sys", "argv", Does::nothing, {}, Gives::arguments}),
    property({"sys", "executable", Does::nothing, "=python3", Gives::text}),
    part("sys", "stdin stdout stderr __stdout__", kStream),
    part("sys", "path modules"),
    {"sys", "exit"},
    harmless("sys", "<import> <set> version version_info platform prefix base_prefix exec_prefix maxsize "
        "byteorder flags float_info implementation hexversion abiflags getsizeof getrecursionlimit "
        "setrecursionlimit getdefaultencoding getfilesystemencoding exc_info exception intern "
        "builtin_module_names stdlib_module_names set_int_max_str_digits"),
    {"sys.path", "insert", Does::run_file, "1"},
    {"sys.path", "append extend", Does::run_file, "0"},
    harmless("sys.path", "<each> <item> <slice>"),
    harmless("sys.modules", "<each> <set> keys"),

    // Files.
    {"shutil", "copy copy2 copyfile copytree copymode copystat", Does::copy, "0|src 1|dst"},
    {"shutil", "move", Does::move, "0|src 1|dst"},
    {"shutil", "rmtree", Does::remove, "0|path =true !dir_fd"},
    {"shutil", "unpack_archive", Does::write_beneath, "1|extract_dir|=."},
    {"shutil", "disk_usage", Does::list, "0|path"},
    harmless("shutil", "<import> which copyfileobj get_terminal_size ignore_patterns Error"),
    {"glob", "glob iglob", Does::glob, "0|pathname root_dir|none", Gives::matches},
    harmless("glob", "<import> escape"),
    {"io gzip bz2 lzma codecs tokenize", "open", Does::open, "0|file|filename 1|mode|=r", Gives::thing,
     kStream},
    {"gzip", "GzipFile", Does::open, "0|filename|none 1|mode|=r", Gives::thing, kStream},
    {"io", "StringIO BytesIO TextIOWrapper BufferedReader BufferedWriter", Does::nothing, {}, Gives::thing,
     kStream},
    harmless("io gzip bz2 lzma codecs tokenize", "<import> compress decompress encode decode getreader "
        "getwriter generate_tokens BOM* SEEK_* *Error"),
    {"zipfile tarfile", "ZipFile TarFile open", Does::open, "0|file|name|none 1|mode|=r", Gives::thing,
     "<archive>"},
    {"zipfile tarfile", "is_zipfile is_tarfile", Does::read, "0"},
    harmless("zipfile tarfile", "<import> ZIP_* ZipInfo TarInfo BadZipFile *Error"),
    {"<archive>", "extractall", Does::write_beneath, "0|path|=."},
    {"<archive>", "extract", Does::write_beneath, "1|path|=."},
    {"<archive>", "write", Does::read, "0|filename"},
    {"<archive>", "add", Does::read_tree, "0|name"},
    {"<archive>", "open extractfile", Does::nothing, {}, Gives::thing, kStream},
    harmless("<archive>", "<each> read writestr addfile namelist infolist filelist get* list printdir "
        "testzip close"),
    {"tempfile", "gettempdir", Does::nothing, "=/tmp", Gives::text},
    {"tempfile", "mkdtemp mktemp", Does::create_temporary, "2|dir|none 1|prefix|none", Gives::temporary},
    {"tempfile", "TemporaryDirectory", Does::create_temporary, "2|dir|none 1|prefix|none", Gives::temporary,
     "<temporary>"},
    {"tempfile", "mkstemp", Does::create_temporary, "2|dir|none 1|prefix|none"},
    {"tempfile", "NamedTemporaryFile TemporaryFile", Does::create_temporary, "6|dir|none 5|prefix|none",
     Gives::temporary, "<temporary>"},
    harmless("tempfile", "<import>"),
    property({"<temporary>", "name", Does::nothing, "self", Gives::text}),
    harmless("<temporary>", "*"),
    {"filecmp", "cmp", Does::read_all},
    {"fileinput", "input", Does::read, "0|files !inplace !1"},
    {"linecache", "getline getlines", Does::read, "0"},
    {"py_compile", "compile", Does::read, "0|file !1 !cfile"},
    {"configparser", "ConfigParser RawConfigParser", Does::keep, {}, Gives::thing, "<settings>"},
    {"<settings>", "read", Does::read, "0|filenames"},
    harmless("<settings>", "*"),
    harmless("filecmp fileinput linecache py_compile configparser", "<import> *Error"),
    {"logging", "basicConfig", Does::write, "filename|none"},
    {"logging", "FileHandler", Does::write, "0|filename"},
    harmless("logging", "<import> getLogger debug info warning error exception critical disable "
        "StreamHandler NullHandler Formatter Logger DEBUG INFO WARNING ERROR CRITICAL"),
    {"xml.etree.ElementTree lxml.etree lxml.html xml.dom.minidom <xml>", "parse", Does::read, "0|source",
     Gives::thing, "<xml>"},
    {"xml.etree.ElementTree lxml.etree lxml.html xml.dom.minidom", "ElementTree", Does::keep, "!1 !file",
     Gives::thing, "<xml>"},
    {"xml.etree.ElementTree lxml.etree", "iterparse", Does::read, "0|source"},
    {"xml.etree.ElementTree lxml.etree", "canonicalize xmlfile htmlfile", Does::unknown},
    {"xml.etree.ElementTree lxml.etree", "dump"},
    {"<xml>", "write write_c14n", Does::write, "0"},
    part("xml xml.etree xml.dom lxml", "etree dom html ElementTree minidom"),
    harmless("xml xml.etree xml.dom lxml", "<import>"),
    harmless("xml.etree.ElementTree lxml.etree lxml.html xml.dom.minidom <xml>", "*"),
    {"wave", "open", Does::open, "0 1|mode|=r"},
    {"dotenv", "load_dotenv dotenv_values", Does::read, "0|dotenv_path|=.env"},
    harmless("wave dotenv", "<import>"),

    // Processes and code.
    {"subprocess", "run call check_call check_output Popen", Does::run,
     "0|args none shell|none !executable !2"},
    {"subprocess", "getoutput getstatusoutput", Does::run, "0|cmd none =true"},
    harmless("subprocess", "<import> PIPE STDOUT DEVNULL CompletedProcess TimeoutExpired *Error "
        "list2cmdline"),
    {"shlex", "split", Does::nothing, "0", Gives::split},
    {"shlex", "quote", Does::nothing, "0", Gives::quoted},
    {"importlib", "import_module", Does::nothing, "0|name", Gives::module},
    part("importlib", "util metadata"),
    {"importlib.util", "spec_from_file_location", Does::run_file, "1|location"},
    harmless("importlib importlib.util", "<import> find_spec module_from_spec reload invalidate_caches"),
    harmless("importlib.metadata", "<import> version metadata distribution distributions requires files "
        "packages_distributions entry_points PackageNotFoundError"),
    {"runpy", "run_path", Does::run_file, "0"},
    {"runpy", "run_module", Does::nothing, "0", Gives::module},
    {"pickle marshal dill cloudpickle joblib", "load loads Unpickler", Does::evaluate},
    {"joblib", "dump", Does::write, "1|filename"},
    harmless("runpy pickle marshal dill cloudpickle joblib", "<import> dump dumps *_PROTOCOL"),
    {"inspect", "signature getsource getsourcefile getsourcelines getfile getdoc getfullargspec is*"},
    harmless("inspect", "<import> cleandoc Parameter"),
    {"operator", "attrgetter methodcaller", Does::unknown},
    {"string", "Formatter", Does::unknown},
    {"contextlib", "closing nullcontext", Does::nothing, "0|none", Gives::same},
    harmless("asyncio", "<import> run gather sleep wait wait_for as_completed create_task ensure_future "
        "to_thread timeout Queue Lock Event Semaphore TaskGroup *Error"),
    harmless("signal", "<import> signal alarm SIG*"),
    harmless("ssl", "<import> OPENSSL_* create_default_context get_default_verify_paths CERT_* *Error"),
    harmless("socket", "<import> gethostname timeout error AF_* SOCK_*"),
    harmless("site", "<import> getsitepackages getusersitepackages USER_*"),
    harmless("getpass", "<import> getuser"),
    harmless("multiprocessing", "<import> cpu_count Pool Process Queue"),
    {"argparse", "ArgumentParser", Does::keep, "!fromfile_prefix_chars"},
    property({"argparse markdown resource time tomlkit",
        "FileType markdownFromFile prlimit clock_settime* toml_file", Does::unknown}),
    harmless("gc", "<import> collect enable disable"),
    harmless("platform", "system"),

    // The network.
    {kHttp, "get head options", Does::request, "0|url none data|json|files|content|none !proxies !proxy"},
    {kHttp, "post put patch delete", Does::request, "0|url member !proxies !proxy"},
    {kHttp, "request stream", Does::request, "1|url 0|method data|json|files|content|none !proxies !proxy"},
    {"requests httpx aiohttp", "Session session Client AsyncClient ClientSession", Does::nothing,
     "base_url|=", Gives::text, "<session>"},
    harmless("requests httpx aiohttp <session>", "<import> <set> exceptions codes headers cookies close "
        "aclose Timeout ClientTimeout URL *Error *Exception"),
    part("urllib", "request parse error"),
    {"urllib.request", "urlopen", Does::request, "0|url none 1|data|none"},
    {"urllib.request", "Request", Does::request, "0|url 5|method|none 1|data|none", Gives::text, "<request>"},
    {"urllib.request", "urlretrieve", Does::download, "0|url 1|filename|none 3|data|none"},
    harmless("urllib urllib.request", "<import> *Error"),
    harmless("<request>", "add_header headers full_url"),
    harmless("http", "<import> HTTPStatus"),

    // Databases.
    {"sqlite3", "connect", Does::open_database, "0|database", Gives::text, "<database>"},
    {"duckdb", "connect", Does::open_database, "0|database|=:memory:", Gives::text, "<database>"},
    {"duckdb <database>", "execute executemany executescript sql query", Does::sql, "0|sql|query",
     Gives::self},
    {"<database>", "cursor", Does::nothing, {}, Gives::self},
    harmless("sqlite3 duckdb <database>", "<import> <each> <set> fetch* df pl arrow show commit rollback "
        "close description rowcount lastrowid total_changes iterdump create_function Row Connection Cursor "
        "sqlite_version* version PARSE_* *Error"),

    // Data, plots and models.
    {kFrames, "read_sql read_sql_query read_postgis", Does::sql, "0|sql 1|con"},
    {kFrames, "to_pickle", Does::write, "1|filepath_or_buffer"},
    {kFrames, "read_pickle eval", Does::evaluate},
    {kFrames, "read_sql_table read_database* read_gbq read_clipboard HDFStore io SQLContext sql",
     Does::unknown},
    {kFrames, "read_* scan_* ExcelFile", Does::read, "0|filepath_or_buffer|path_or_buf|path|io|source"},
    {kFrames, "ExcelWriter", Does::write, "0|path", Gives::thing, kStream},
    {"numpy", "load loadtxt genfromtxt fromfile fromregex", Does::read, "0|file|fname !allow_pickle"},
    {"numpy", "save savez savez_compressed savetxt", Does::write, "0|file|fname"},
    {"numpy", "memmap", Does::open, "0|filename 2|mode|=r+"},
    property({"numpy", "lib ctypeslib f2py distutils DataSource", Does::unknown}),
    part("pyarrow", "parquet csv feather json"),
    {"pyarrow.parquet pyarrow.csv pyarrow.feather pyarrow.json", "read_* ParquetFile ParquetDataset",
     Does::read, "0|source"},
    {"pyarrow.parquet pyarrow.csv pyarrow.feather", "write_*", Does::write, "1|where"},
    harmless("pyarrow", "<import> Table array table schema field concat_tables compute string int* float* "
        "bool_"),
    {"h5py", "File", Does::open, "0|name 1|mode|=r"},
    {"openpyxl", "load_workbook", Does::read, "0|filename"},
    harmless("h5py openpyxl", "<import> Dataset Group Workbook styles utils"),
    part("PIL", "Image ImageFont"),
    {"PIL.Image PIL.ImageFont", "open truetype load", Does::read, "0|fp|font"},
    harmless("PIL", "<import> ImageDraw ImageOps ImageChops ImageFilter ImageEnhance ImageStat ImageColor "
        "ExifTags"),
    part("matplotlib", "pyplot image"),
    {"matplotlib.pyplot matplotlib.image cv2", "imread", Does::read, "0|fname"},
    {"cv2", "Video* FileStorage dnn", Does::unknown},
    {"seaborn", "load_dataset", Does::unknown},
    harmless("matplotlib", "<import> use rc rcParams style cm colors colormaps patches ticker dates lines "
        "gridspec figure"),
    harmless("scipy", "<import> stats optimize linalg signal spatial special interpolate integrate ndimage "
        "fft cluster constants"),
    harmless("sklearn", "<import> metrics model_selection preprocessing linear_model ensemble tree svm "
        "cluster decomposition neighbors pipeline feature_extraction manifold"),
    {"torch", "save", Does::write, "1|f"},
    {"torch", "load", Does::read_if_safe, "0|f weights_only|none"},
    property({"torch", "hub jit utils distributed package ops classes onnx export multiprocessing "
        "serialization from_file", Does::unknown}),
    {"toml", "load", Does::read, "0"},
    {"yaml", "load load_all", Does::read_if_safe, "none 1|Loader"},
    part("yaml", "SafeLoader CSafeLoader BaseLoader FullLoader", "<safe>"),
    {"yaml", "unsafe_load* *Loader", Does::evaluate},

    // Modules with no effects but those above.
    {"json pprint", "dumps dump pprint pformat pp"},
    {"ast plistlib simplejson toml tomli_w tomlkit ujson yaml", "dump"},
    {"time datetime", "time time_ns monotonic perf_counter", Does::nothing, {}, Gives::number},
    {"uuid secrets", "uuid1 uuid4 token_hex token_urlsafe", Does::nothing, {}, Gives::name},
    {"tqdm", "tqdm", Does::nothing, "0|iterable", Gives::same},
    harmless("__future__ abc argparse array ast base64 binascii bisect calendar cmath collections colorsys "
        "concurrent contextlib copy csv dataclasses datetime decimal difflib dis email enum errno fnmatch "
        "fractions functools graphlib hashlib heapq hmac html ipaddress itertools json keyword locale math "
        "mimetypes numbers operator platform plistlib pprint queue random re resource secrets shlex stat "
        "statistics string struct sysconfig textwrap threading time token tomllib traceback tracemalloc "
        "types typing unicodedata urllib.error urllib.parse uuid warnings weakref zlib zoneinfo", "*"),
    harmless("attr attrs bs4 chardet cv2 dateutil geopandas jmespath markdown matplotlib.image "
        "matplotlib.pyplot numpy orjson packaging pandas PIL.Image PIL.ImageFont polars pydantic pytz regex "
        "seaborn simplejson tabulate toml tomli tomli_w tomlkit torch tqdm typing_extensions ujson xmltodict "
        "yaml", "*"),
};
// clang-format on

}  // namespace

constexpr Language kLanguage = {"Python", kRows, false};

}  // namespace python

Actions analyse_python(std::string_view code, const Surroundings& surroundings) {
  return script::analyse(code, python::parse, python::kLanguage, surroundings);
}

}  // namespace ambit::languages
