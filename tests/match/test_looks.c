// The art and sounds that a match's log carries.
#include "support/testing.h"

#include <stdlib.h>

#include "match/loader.h"
#include "replay/at_once.h"
#include "replay/recorded.h"
#include "replay/summary.h"
#include "support/frost.h"

enum {
    VERSION_AT = 8
};

static Match *play_with(const Content *content, PackBytes looks) {
    const LogHeader header = recorded_header(&content->rules, "royale", 1);
    Match *match = match_create_with_looks(&content->rules, looks, &header, NULL);
    Rng rng = rng_seeded(1);
    recorded_play(match, &rng, 120);
    return match;
}

// Destroys the match.
static void assert_has_looks(Match *match, const Content *content) {
    assert_non_null(match);
    assert_true(pack_bytes_equal(match_looks(match), content_looks(content)));
    match_destroy(match);
}

TEST(looks_add_one_record_and_a_version_to_a_log_and_change_nothing_else) {
    Content *frost = frost_content(0);
    Match *plain = play_with(frost, (PackBytes){0});
    Match *dressed = play_with(frost, content_looks(frost));
    const MatchLog *a = match_log(plain);
    const MatchLog *b = match_log(dressed);
    assert_true(a->bytes[VERSION_AT] == 1 && b->bytes[VERSION_AT] == 2);
    assert_int_equal(b->size - a->size, frost->looks.size + 9);
    assert_memory_equal(a->bytes + 16, b->bytes + 16, a->header_size - 16);
    assert_memory_equal(a->bytes + a->header_size, b->bytes + b->header_size,
                        a->size - a->header_size);
    LogSummary summary;
    assert_true(log_read_summary(b->bytes, LOG_SUMMARY_BYTES, b->bytes, b->size, &summary, NULL));
    assert_true(summary.has_looks);
    match_destroy(plain);
    match_destroy(dressed);
    content_free(frost);
}

TEST(every_match_that_is_made_from_one_keeps_its_looks) {
    Content *frost = frost_content(0);
    Match *match = play_with(frost, content_looks(frost));
    assert_true(match_seat_bot(match, SIDE_RED, BOT_EASY, NULL));
    match_rewind(match, 70);
    size_t size = 0;
    uint8_t *bytes = match_export(match, &size);
    MatchLoader *loader =
        match_loader_take_over(bytes, size, 40, match_header(match)->players, 0, NULL);
    assert_has_looks(match_loader_finish(loader, NULL), frost);
    assert_has_looks(match_open(bytes, size, NULL), frost);
    assert_has_looks(match_restart(match, NULL), frost);
    assert_has_looks(match, frost);
    match_loader_free(loader);
    free(bytes);
    content_free(frost);
}

TEST(looks_that_make_no_sense_do_not_stop_a_log_but_damage_to_their_record_is_named) {
    Content *frost = frost_content(0);
    Match *match = play_with(frost, (PackBytes){(const uint8_t *)"nonsense", 8});
    size_t size = 0;
    uint8_t *bytes = match_export(match, &size);
    Replay *replay = replay_open(bytes, size, NULL);
    assert_int_equal(replay_verdict(replay)->ticks, 120);
    const size_t end = match_log(match)->header_size;
    Error error;
    for (size_t at = end - 8 - 9; at < end; at++) {
        assert_null(replay_open(bytes, at, &error));
        assert_contains(error.message, "cut short");
        bytes[at] ^= 1U;
        assert_null(replay_open(bytes, size, &error));
        assert_contains(error.message, "art and sounds in the replay are damaged");
        bytes[at] ^= 1U;
    }
    const PackBytes too_large = {bytes, MAX_LOOKS_BYTES + 1};
    assert_null(match_create_with_looks(&frost->rules, too_large, match_header(match), &error));
    assert_contains(error.message, "at most 256 KB");
    replay_close(replay);
    free(bytes);
    match_destroy(match);
    content_free(frost);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(looks_add_one_record_and_a_version_to_a_log_and_change_nothing_else),
        cmocka_unit_test(every_match_that_is_made_from_one_keeps_its_looks),
        cmocka_unit_test(
            looks_that_make_no_sense_do_not_stop_a_log_but_damage_to_their_record_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
