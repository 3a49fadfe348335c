// The log's bytes: cut, damaged, streamed, and from other versions.
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "recorded.h"
#include "replay/at_once.h"
#include "replay/reader.h"
#include "replay/replay.h"
#include "replay/summary.h"
#include "support/shipped.h"
#include "support/testing.h"

// Ten seconds of play and then a surrender.
static Match *short_match(void) {
    Match *match = recorded_match("triple", 5, 10 * TICKS_PER_SECOND + 7);
    recorded_surrender(match, 1);
    return match;
}

static LogRead read_all(LogReader *reader, const uint8_t *bytes, size_t size) {
    LogTick tick;
    LogRead read = LOG_READ_TICK;
    while (read == LOG_READ_TICK) {
        read = log_read_tick(reader, bytes, size, &tick, NULL);
    }
    return read;
}

TEST(a_header_reads_back_with_its_rules) {
    LogHeader header = recorded_header(shipped_rules(), "draft", 77);
    header.network = true;
    header.delay = 10;
    header.kind = MATCH_LADDER;
    memcpy(header.stage, "third", sizeof "third");
    header.players[1] = log_player(PLAYER_BOT, "Бот %s\n", "hard");
    MatchLog log;
    assert_true(log_start(&log, shipped_rules(), (PackBytes){0}, &header, NULL));

    LogHeader read;
    Rules *rules = malloc(sizeof *rules);
    assert_true(log_read_header(log.bytes, log.size, &read, rules, NULL));
    assert_int_equal(rules_hash(rules), rules_hash(shipped_rules()));
    assert_memory_equal(read.setup.seats, header.setup.seats, sizeof header.setup.seats);
    assert_true(read.network && read.setup.drafting && read.setup.cheats);
    assert_true(read.seed == 77 && read.date == header.date && read.delay == 10);
    assert_int_equal(read.kind, MATCH_LADDER);
    assert_string_equal(read.stage, "third");
    assert_string_equal(read.players[1].name, "Бот %s?");
    assert_string_equal(read.players[1].level, "hard");
    free(rules);
    log_free(&log);
}

TEST(a_log_cut_anywhere_in_its_header_is_refused_clearly) {
    Match *match = short_match();
    const MatchLog *log = match_log(match);
    Rules *rules = malloc(sizeof *rules);
    for (size_t size = 0; size < log->header_size; size++) {
        LogHeader header;
        Error error;
        assert_false(log_read_header(log->bytes, size, &header, rules, &error));
        assert_non_null(strstr(error.message, size == 0 ? "empty" : "cut short"));
    }
    free(rules);
    match_destroy(match);
}

TEST(a_log_cut_at_any_later_length_opens_up_to_its_last_whole_record) {
    // Where each record ends, and the ticks that it covers, as the writer saw them.
    Ticks covered_at[2048] = {0};
    Match *match = recorded_match("triple", 5, 0);
    const MatchLog *log = match_log(match);
    Rng rng = rng_seeded(5);
    while (!match_is_over(match)) {
        if (match_state(match)->tick < 4 * TICKS_PER_SECOND + 7) {
            recorded_play(match, &rng, 1);
        } else {
            recorded_surrender(match, 0);
        }
        covered_at[log->size - log->header_size] = log->covered;
    }
    Ticks expected = 0;
    for (size_t size = log->header_size; size <= log->size; size++) {
        const bool whole = size == log->header_size || covered_at[size - log->header_size] > 0;
        expected = max_i32(expected, covered_at[size - log->header_size]);
        Replay *replay = replay_open(log->bytes, size, NULL);
        const LogHealth unfinished = whole ? LOG_UNFINISHED : LOG_TORN;
        assert_int_equal(replay_verdict(replay)->ticks, expected);
        assert_int_equal(replay_verdict(replay)->health,
                         size == log->size ? LOG_COMPLETE : unfinished);
        replay_close(replay);
    }
    assert_int_equal(expected, match_state(match)->tick);
    match_destroy(match);
}

// Few enough rules that trying every bit of a log is quick.
static Match *tiny_match(void) {
    static const char text[] = "[game]\nformat = 1\ndrag = 8\n"
                               "[unit keep]\nbody = building\ntower = king\nhealth = 900\n"
                               "[unit pawn]\nhealth = 9\n[card pawn]\ncost = 1\nunit = pawn\n"
                               "[arena yard]\nforward = right\nhome = 0 0 4 8\ntower = keep 0 3\n"
                               "row = ........\nrow = ........\nrow = ........\nrow = ........\n"
                               "row = ........\nrow = ........\nrow = ........\nrow = ........\n"
                               "[mode duel]\narenas = yard\ndeck_size = 1\nhand_size = 1\n"
                               "elixir_start = 5\nelixir_cap = 10\nelixir = 0 1\ntime = 60\n";
    Rules *rules = malloc(sizeof *rules);
    Error error;
    if (!rules_from_text(text, sizeof text - 1, rules, &error)) {
        fail_msg("%s", error.message);
    }
    const LogHeader header = recorded_header(rules, "duel", 1);
    Match *match = match_create(rules, &header, NULL);
    Rng rng = rng_seeded(1);
    recorded_play(match, &rng, 100);
    recorded_surrender(match, 0);
    assert_true(match_state(match)->seats[0].plays + match_state(match)->seats[1].plays > 0);
    free(rules);
    return match;
}

TEST(any_flipped_byte_is_detected) {
    static const uint8_t flips[] = {1, 2, 4, 8, 16, 32, 64, 128, 255};
    Match *match = tiny_match();
    size_t size = 0;
    uint8_t *bytes = match_export(match, &size);
    const size_t header_size = match_log(match)->header_size;
    for (size_t at = 0; at < size; at++) {
        for (int32_t i = 0; i < COUNT_OF(flips); i++) {
            bytes[at] ^= flips[i];
            LogReader reader = log_reader_start(header_size);
            if (at < header_size) {
                assert_int_equal(log_header_size(bytes, size), 0);
            } else {
                assert_int_equal(read_all(&reader, bytes, size), LOG_READ_DAMAGED);
            }
            bytes[at] ^= flips[i];
        }
    }
    free(bytes);
    match_destroy(match);
}

TEST(a_damaged_replay_plays_up_to_the_damage_and_names_the_tick) {
    Match *match = short_match();
    size_t size = 0;
    uint8_t *bytes = match_export(match, &size);
    bytes[size - 1] ^= 1U;
    Replay *replay = replay_open(bytes, size, NULL);
    const LogVerdict *verdict = replay_verdict(replay);
    assert_int_equal(verdict->health, LOG_DAMAGED);
    assert_in_range(verdict->ticks, 10 * TICKS_PER_SECOND, 10 * TICKS_PER_SECOND + 7);
    assert_int_equal(verdict->bad_tick, verdict->ticks + 1);
    assert_null(match_open(bytes, size, NULL));
    replay_close(replay);
    free(bytes);
    match_destroy(match);
}

TEST(records_on_other_rules_are_found_to_diverge) {
    Match *match = short_match();
    Rules *other = shipped_rules_with("");
    other->modes[match_state(match)->mode].elixir_start--;
    MatchLog log = *match_log(match);
    log.bytes = match_export(match, &log.size);
    assert_true(log_replace_header(&log, other, match_header(match), NULL));
    Replay *replay = replay_open(log.bytes, log.size, NULL);
    assert_int_equal(replay_verdict(replay)->health, LOG_DIVERGED);
    assert_int_equal(replay_verdict(replay)->bad_tick, LOG_HASH_EVERY);
    assert_null(match_open(log.bytes, log.size, NULL));
    replay_close(replay);
    log_free(&log);
    free(other);
    match_destroy(match);
}

TEST(a_log_from_a_newer_version_is_refused_by_name) {
    Match *match = short_match();
    size_t size = 0;
    uint8_t *bytes = match_export(match, &size);
    ByteWriter preamble = writer_over(bytes + 8, 8);
    write_u32(&preamble, 7);
    write_u32(&preamble, hash_crc32(0, bytes, 12));
    Error error;
    assert_null(replay_open(bytes, size, &error));
    assert_non_null(strstr(error.message, "newer Glyph Royale: it has format 7"));
    assert_null(replay_open((const uint8_t *)"\x89PNG", 4, &error));
    assert_non_null(strstr(error.message, "not a Glyph Royale replay"));
    free(bytes);
    match_destroy(match);
}

TEST(bytes_after_the_end_are_damage) {
    Match *match = short_match();
    size_t size = 0;
    uint8_t *bytes = match_export(match, &size);
    bytes[size] = 'T'; // in the room that the export keeps for a seal
    LogReader reader = log_reader_start(match_log(match)->header_size);
    assert_int_equal(read_all(&reader, bytes, size + 1), LOG_READ_DAMAGED);
    free(bytes);
    match_destroy(match);
}

TEST(a_reader_with_promises_keeps_up_with_a_live_match_tick_by_tick) {
    Match *match = recorded_match("triple", 9, 0);
    const MatchLog *log = match_log(match);
    LogReader reader = log_reader_start(log->header_size);
    Rng rng = rng_seeded(9);
    for (Ticks ticks = 1; ticks <= 200; ticks++) {
        recorded_play(match, &rng, 1);
        assert_int_equal(log_reader_known(&reader, log->bytes, log->size),
                         log->covered == ticks ? ticks : ticks - 1);
        log_reader_promise(&reader, ticks);
        assert_int_equal(read_all(&reader, log->bytes, log->size), LOG_READ_WAIT);
        assert_int_equal(reader.tick, ticks);
        assert_int_equal(reader.offset, log->size);
    }
    match_destroy(match);
}

static LogSummary summary_of(const MatchLog *log) {
    LogSummary summary;
    assert_true(log_read_summary(log->bytes, LOG_SUMMARY_BYTES,
                                 log->bytes + log->size - LOG_SUMMARY_BYTES, LOG_SUMMARY_BYTES,
                                 &summary, NULL));
    return summary;
}

TEST(the_two_ends_of_a_log_tell_who_won_a_draft_and_with_what) {
    Match *match = recorded_match("draft", 3, 20 * TICKS_PER_SECOND);
    assert_int_equal(summary_of(match_log(match)).result, RESULT_NONE);
    recorded_surrender(match, 0);
    const LogSummary summary = summary_of(match_log(match));
    const SimState *end = match_state(match);
    assert_int_equal(summary.result, RESULT_RED);
    assert_int_equal(summary.ending, ENDING_SURRENDER);
    assert_int_equal(summary.clock, end->clock);
    assert_int_equal(summary.crowns[SIDE_RED], end->armies[SIDE_RED].crowns);
    assert_string_equal(summary.mode, shipped_rules()->modes[end->mode].name);
    assert_string_equal(summary.header.players[1].name, "Zoë");
    assert_string_equal(summary.decks[1].cards[7],
                        shipped_rules()->cards[end->seats[1].deck[7]].name);
    match_destroy(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_header_reads_back_with_its_rules),
        cmocka_unit_test(a_log_cut_anywhere_in_its_header_is_refused_clearly),
        cmocka_unit_test(a_log_cut_at_any_later_length_opens_up_to_its_last_whole_record),
        cmocka_unit_test(any_flipped_byte_is_detected),
        cmocka_unit_test(a_damaged_replay_plays_up_to_the_damage_and_names_the_tick),
        cmocka_unit_test(records_on_other_rules_are_found_to_diverge),
        cmocka_unit_test(a_log_from_a_newer_version_is_refused_by_name),
        cmocka_unit_test(bytes_after_the_end_are_damage),
        cmocka_unit_test(a_reader_with_promises_keeps_up_with_a_live_match_tick_by_tick),
        cmocka_unit_test(the_two_ends_of_a_log_tell_who_won_a_draft_and_with_what),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
