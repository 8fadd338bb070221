#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/word_list.hpp"
#include "languages/sql/session.hpp"

// A query may call a function that the user wrote, and that can do anything. So the harmless ones are listed.

namespace ambit::languages::sql {
namespace {

constexpr std::array<std::string_view, 8> kPure{
    // Keywords
    "against all and any array as between by case cube distinct else except exclude exists explain filter "
    "from glob group grouping having ilike in index intersect interval is join key lateral like limit match "
    "materialized not offset on or over partition pivot qualify rollup row select sets some struct "
    "tablesample then top union unpivot using values when where with zone bernoulli system conflict raise "
    "returning analyze summarize describe",
    // Types and conversions
    "bigint binary bit cast char character convert decimal double float int integer nchar numeric nvarchar "
    "pg_typeof text try_cast try_convert typeof varchar varying vector",
    // Aggregates and windows
    "any_value arg_max arg_min avg corr count count_if countif cume_dist dense_rank every first first_value "
    "group_concat histogram lag last last_value lead list listagg max max_by median min min_by mode "
    "nth_value ntile percent_rank rank row_number std sum total uniq variance",
    // Conditions
    "coalesce decode greatest if ifnull iif isnull least likelihood likely nullif nvl nvl2 unlikely",
    // Numbers
    "abs acos asin atan atan2 cbrt ceil ceiling cos degrees div exp floor ln log log10 log2 mod pi pow "
    "power radians rand random round sign sin sqrt tan trunc truncate width_bucket",
    // Text
    "ascii bm25 btrim char_length character_length charindex chr concat concat_ws contains crc32 digest "
    "encode ends_with field find_in_set format format_type hash hex highlight initcap instr lcase left len "
    "length levenshtein locate lower lpad ltrim md5 mid octet_length overlay plainto_tsquery position "
    "printf quote randomblob regexp repeat replace reverse right rpad rtrim sha1 sha2 sha256 similarity "
    "snippet soundex split_part starts_with strpos substr substring substring_index translate trim ucase "
    "unaccent unhex unicode upper websearch_to_tsquery zeroblob",
    // Time
    "age clock_timestamp curdate curtime day dayname dayofweek dayofmonth extract from_unixtime getdate "
    "hour julianday last_day minute month monthname now quarter second str_to_date strftime strptime "
    "sysdate unix_timestamp unixepoch utc_timestamp week weekday year yearweek",
    // Rows and the database itself
    "cardinality changes col_description columns currval database db_name gen_random_uuid generate_series "
    "generate_subscripts last_insert_id last_insert_rowid map obj_description object_id object_name "
    "pg_backend_pid pg_blocking_pids pg_encoding_to_char pg_is_in_recovery pg_postmaster_start_time "
    "pg_size_pretty pg_sleep pg_table_is_visible pg_wal_lsn_diff range row_to_json schema sleep "
    "sqlite_version total_changes unnest user uuid version",
};

constexpr std::string_view kPureFamilies =
    "approx_* array_* bit_* bool_* covar_* current_* date* duckdb_* epoch* has_*_privilege inet_* json* "
    "list_* make_* percentile* pg_*_size pg_current_* pg_get_* pg_last_* pg_stat_get_* pragma_* quantile* "
    "quote_* regexp_* regr_* st_* stddev* string_* struct_* time* to_* ts_* var_*";

}  // namespace

bool is_pure_function(std::string_view lower_name) {
  if (std::ranges::any_of(kPure, [&](std::string_view list) { return is_among(lower_name, list); }))
    return true;
  for (std::string_view rest = kPureFamilies; !rest.empty();) {
    if (matches_stars(take_until(rest, ' '), lower_name)) return true;
  }
  return false;
}

}  // namespace ambit::languages::sql
