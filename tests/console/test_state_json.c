#include "support/testing.h"

#include <string.h>

#include "console/state_json.h"
#include "replay/recorded.h"
#include "support/shipped.h"

static SeatView view;

static Json seen_by(const Match *match, int32_t seat) {
    Json json = {0};
    json_begin_object(&json, NULL);
    state_json_add_seat(&json, match, seat, &view);
    json_end_object(&json);
    return json;
}

static int32_t count_of(const char *text, const char *part) {
    int32_t count = 0;
    for (; (text = strstr(text, part)) != NULL; text++) {
        count++;
    }
    return count;
}

// Other cards in another order, and other elixir. Then the state is put back.
static void expect_no_secret_shows(Match *match, int32_t seat) {
    SimState *state =
        (SimState *)(uintptr_t)match_state(match); // NOLINT(performance-no-int-to-ptr)
    const int32_t deck_size = match_mode(match)->deck_size;
    Seat kept[MAX_SEATS];
    memcpy(kept, state->seats, sizeof kept);
    Json before = seen_by(match, seat);
    for (int32_t other = (int32_t)side_other(seat_side(seat)); other < state->seat_count;
         other += SIDE_COUNT) {
        state->seats[other].elixir = kept[other].elixir < 5000 ? 10000 : 0;
        for (int32_t i = 0; i < deck_size; i++) {
            state->seats[other].deck[i] = (kept[other].deck[i] + 1) % shipped_rules()->card_count;
            state->seats[other].order[i] = kept[other].order[(i + 1) % deck_size];
        }
    }
    Json after = seen_by(match, seat);
    memcpy(state->seats, kept, sizeof kept);
    const char *text = text_string(&before.text);
    assert_string_equal(text, text_string(&after.text));
    assert_null(strstr(text, "\"hash\""));
    assert_null(strstr(text, "\"seed\""));
    // Its own side's, once under `sides` and for each seat under `seats`.
    assert_int_equal(count_of(text, "\"hand\""), 1 + state->seat_count / SIDE_COUNT);
    assert_int_equal(count_of(text, "\"elixir\""), count_of(text, "\"hand\""));
    assert_int_equal(count_of(text, "\"next\""), count_of(text, "\"hand\""));
    json_free(&before);
    json_free(&after);
}

TEST(what_a_seat_is_told_does_not_depend_on_an_opponents_secrets) {
    for (int32_t mode = 0; mode < shipped_rules()->mode_count; mode++) {
        Match *match = recorded_match(shipped_rules()->modes[mode].id, 5, 0);
        Rng rng = rng_seeded((uint64_t)mode);
        for (int32_t look = 0; look < 24; look++) {
            expect_no_secret_shows(match, look % match_state(match)->seat_count);
            recorded_play(match, &rng, 70);
        }
        match_destroy(match);
    }
}

TEST(an_opponents_command_on_its_way_does_not_show) {
    Match *match = recorded_match("royale", 1, 0);
    while (match_state(match)->tick < 400) {
        match_step(match);
    }
    Json before = seen_by(match, 0);
    const Command play = recorded_legal_play(match, 1, 0);
    assert_int_equal(match_submit(match, &play), REFUSAL_NONE);
    Json after = seen_by(match, 0);
    Json own = seen_by(match, 1);
    assert_string_equal(text_string(&before.text), text_string(&after.text));
    assert_contains(text_string(&own.text), "\"pending\":1");
    json_free(&before);
    json_free(&after);
    json_free(&own);
    match_destroy(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_seat_is_told_does_not_depend_on_an_opponents_secrets),
        cmocka_unit_test(an_opponents_command_on_its_way_does_not_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
