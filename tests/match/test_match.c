#include <stdlib.h>
#include <string.h>

#include "content/deck.h"
#include "match/feed.h"
#include "replay/at_once.h"
#include "replay/recorded.h"
#include "replay/stats.h"
#include "sim/snapshot.h"
#include "support/shipped.h"
#include "support/testing.h"

static void assert_same_match(const Match *a, const Match *b) {
    assert_int_equal(sim_hash(match_state(a)), sim_hash(match_state(b)));
    assert_int_equal(match_log(a)->size, match_log(b)->size);
    assert_memory_equal(match_log(a)->bytes, match_log(b)->bytes, match_log(a)->size);
}

static Match *saved_and_loaded(const Match *match) {
    size_t size = 0;
    uint8_t *bytes = match_export(match, &size);
    Match *loaded = match_open(bytes, size, NULL);
    assert_non_null(loaded);
    free(bytes);
    return loaded;
}

static void run_quietly(Match *match, Ticks ticks) {
    for (Ticks i = 0; i < ticks; i++) {
        assert_true(match_step(match));
    }
}

static void count_calls(void *context, const SimState *state, const EventList *events) {
    (void)state;
    *(int32_t *)context += events == NULL ? 1000 : 1;
}

TEST(the_clock_runs_thirty_whole_ticks_a_second_at_any_frame_rate) {
    static const int64_t frames_us[] = {1000, 6250, 20000, 125000};
    for (int32_t i = 0; i < COUNT_OF(frames_us); i++) {
        Match *match = recorded_match("royale", 1, 0);
        int32_t observed = 0;
        match_observe(match, count_calls, &observed);
        for (int64_t now = 0; now <= 2000000; now += frames_us[i]) {
            match_advance(match, 777 + now);
        }
        assert_int_equal(match_state(match)->tick, 2 * TICKS_PER_SECOND);
        assert_int_equal(observed, 2 * TICKS_PER_SECOND);
        assert_int_equal(match_advance(match, 777 + 2025000), 0);
        assert_float_equal(match_fraction(match), 0.75F, 0.001F);
        match_destroy(match);
    }
}

TEST(time_spent_paused_or_suspended_is_not_caught_up) {
    Match *match = recorded_match("royale", 1, 0);
    match_advance(match, 0);
    match_pause(match, true);
    assert_int_equal(match_advance(match, 5000000), 0);
    assert_true(match_step(match));
    match_pause(match, false);
    assert_int_equal(match_advance(match, 9000000), 0);
    assert_in_range(match_advance(match, 600000000), 1, 8);
    match_destroy(match);
}

static int32_t reserved_by(const Match *match, int32_t seat) {
    Outlook outlook;
    match_outlook(match, seat, &outlook);
    return outlook.reserved;
}

TEST(a_submitted_play_is_pending_until_the_next_tick_and_cannot_be_repeated) {
    Match *match = recorded_match("triple", 1, 0);
    run_quietly(match, 10 * TICKS_PER_SECOND);
    const Command play = recorded_legal_play(match, 1, 0);
    const int32_t card = match_state(match)->seats[1].deck[play.play.deck_index];
    assert_int_equal(match_submit(match, &play), REFUSAL_NONE);
    assert_int_equal(match_submit(match, &play), REFUSAL_NOT_IN_HAND);
    assert_int_equal(reserved_by(match, 1), shipped_rules()->cards[card].cost * ELIXIR);
    assert_int_equal(reserved_by(match, 0), 0);
    assert_int_equal(match_state(match)->seats[1].plays, 0);
    match_step(match);
    assert_int_equal(match_state(match)->seats[1].plays, 1);
    assert_int_equal(reserved_by(match, 1), 0);
    match_destroy(match);
}

TEST(a_saved_match_goes_on_byte_for_byte_as_the_unbroken_one) {
    Match *match = recorded_match("triple", 2, 611);
    Match *loaded = saved_and_loaded(match);
    assert_same_match(match, loaded);
    Rng first = rng_seeded(3);
    Rng second = first;
    recorded_play(match, &first, 500);
    recorded_play(loaded, &second, 500);
    assert_same_match(match, loaded);
    match_destroy(match);
    match_destroy(loaded);
}

TEST(a_rewound_match_is_the_one_that_never_went_further) {
    static const Ticks targets[] = {899, 600, 361, 360, 17, 0};
    Match *match = recorded_match("triple", 4, 900);
    recorded_surrender(match, 0);
    int32_t observed = 0;
    match_observe(match, count_calls, &observed);
    for (int32_t i = 0; i < COUNT_OF(targets); i++) {
        Match *shorter = recorded_match("triple", 4, targets[i]);
        observed = 0;
        match_rewind(match, targets[i]);
        assert_int_equal(observed, 1000);
        assert_same_match(match, shorter);
        // Another line from here must leave nothing behind for the next rewind.
        Rng rng = rng_seeded((uint64_t)i);
        recorded_play(match, &rng, 300);
        match_destroy(shorter);
    }
    match_destroy(match);
}

TEST(a_rewind_forgets_the_cards_first_played_after_it) {
    Match *match = recorded_match("triple", 4, 2000);
    Match *shorter = recorded_match("triple", 4, 200);
    int32_t late = 0;
    int32_t early = 0;
    int32_t rewound = 0;
    match_cards_played(match, SIDE_RED, &late);
    match_rewind(match, 200);
    const int32_t *expected = match_cards_played(shorter, SIDE_RED, &early);
    const int32_t *cards = match_cards_played(match, SIDE_RED, &rewound);
    assert_in_range(early, 1, late - 1);
    assert_int_equal(rewound, early);
    assert_memory_equal(cards, expected, (size_t)early * sizeof *cards);
    match_destroy(match);
    match_destroy(shorter);
}

TEST(a_cheat_marks_the_match_until_it_is_rewound) {
    Match *match = recorded_match("royale", 4, 40);
    assert_int_equal(match_submit(match, &(Command){.kind = COMMAND_ELIXIR}), REFUSAL_NONE);
    run_quietly(match, 5);
    Match *loaded = saved_and_loaded(match);
    assert_true(match_has_cheated(loaded));
    match_rewind(match, 41);
    assert_true(match_has_cheated(match));
    match_rewind(match, 40);
    assert_false(match_has_cheated(match));
    match_destroy(match);
    match_destroy(loaded);
}

TEST(a_bot_that_took_a_seat_is_still_there_after_saving) {
    Match *match = recorded_match("triple", 5, 100);
    assert_true(match_seat_bot(match, 1, BOT_EASY, NULL));
    assert_false(match_seat_bot(match, 2, BOT_EASY, NULL));
    Match *loaded = saved_and_loaded(match);
    const SimState *before = match_state(match);
    run_quietly(loaded, 20 * TICKS_PER_SECOND);
    assert_string_equal(match_header(loaded)->players[1].name, "Easy bot");
    assert_int_equal(match_state(loaded)->seats[0].plays, before->seats[0].plays);
    assert_true(match_state(loaded)->seats[1].plays > before->seats[1].plays);
    match_destroy(match);
    match_destroy(loaded);
}

TEST(taking_over_an_ended_network_match_keeps_its_past_and_not_its_refused_cheats) {
    LogHeader header = recorded_header(shipped_rules(), "triple", 6);
    header.network = true;
    header.setup.cheats = false;
    Match *match = match_create(shipped_rules(), &header, NULL);
    const CommandList cheat = {1, {{.kind = COMMAND_ELIXIR}}};
    match_run_tick(match, &cheat);
    Rng rng = rng_seeded(6);
    recorded_play(match, &rng, 600);
    size_t size = 0;
    uint8_t *bytes = match_export(match, &size);
    const LogPlayer players[] = {header.players[0], match_bot_player(BOT_NORMAL)};
    assert_null(match_take_over(bytes, size, 444, players, 0, NULL));
    assert_null(match_restart(match, NULL));
    free(bytes);
    recorded_surrender(match, 0);
    bytes = match_export(match, &size);
    Match *mine = match_take_over(bytes, size, 444, players, 0, NULL);
    match_rewind(match, 444);

    SimState *state = malloc(sizeof *state);
    *state = *match_state(mine);
    state->cheats = false;
    assert_int_equal(sim_hash(state), sim_hash(match_state(match)));
    assert_true(match_seat_has_bot(mine, 1) && !match_header(mine)->network);
    assert_int_equal(match_submit(mine, &cheat.items[0]), REFUSAL_NONE);
    assert_null(match_take_over(bytes, size, 603, players, 0, NULL));
    free(state);
    free(bytes);
    match_destroy(match);
    match_destroy(mine);
}

static bool hold_command(void *context, const Command *command) {
    return command_list_add(context, *command);
}

static void list_held(void *context, CommandList *commands) {
    *commands = *(const CommandList *)context;
}

TEST(a_fed_match_sends_its_commands_away_and_waits_to_be_run) {
    Match *match = recorded_match("triple", 7, 0);
    run_quietly(match, 10 * TICKS_PER_SECOND);
    CommandList held = {0};
    match_set_feed(match,
                   &(MatchFeed){.context = &held, .send = hold_command, .pending = list_held});
    const Command play = recorded_legal_play(match, 0, 0);
    assert_int_equal(match_submit(match, &play), REFUSAL_NONE);
    assert_false(match_step(match));
    match_run_tick(match, NULL);
    assert_int_equal(match_state(match)->seats[0].plays, 0);
    assert_int_equal(match_submit(match, &play), REFUSAL_NOT_IN_HAND);
    match_run_tick(match, &held);
    assert_int_equal(match_state(match)->seats[0].plays, 1);

    match_set_feed(match, &(MatchFeed){0});
    assert_int_not_equal(match_submit(match, &(Command){.kind = COMMAND_SURRENDER}), REFUSAL_NONE);
    match_destroy(match);
}

// Plays, puts and abilities in random heaps: the outlook is what the step then does.
TEST(the_outlook_foretells_each_card_and_its_cost) {
    const Rules *rules = shipped_rules();
    LogHeader header = recorded_header(rules, "triple", 1);
    Deck deck;
    assert_true(deck_parse(rules, NULL, header.setup.mode,
                           "echo,huntress,zap,skeletons,knight,bats,goblins,rage", &deck, NULL));
    memcpy(header.setup.seats[0].deck, deck.cards, sizeof deck.cards);
    header.setup.cheats = true;
    Match *match = match_create(rules, &header, NULL);
    MatchStats *stats = malloc(sizeof *stats);
    stats_start(stats, rules, match_state(match));
    Rng rng = rng_seeded(5);
    int32_t echoes = 0;
    int32_t abilities = 0;
    int32_t spent = 0;
    for (int32_t round = 0; round < 20; round++) {
        for (int32_t i = 0; i < 6; i++) {
            const Cell cell = {rng_below(&rng, 28), 20};
            const Command commands[] = {{COMMAND_PLAY, .play = {rng_below(&rng, deck.count), cell}},
                                        {COMMAND_PLAY, .play = {0, cell}},
                                        {COMMAND_PUT, .put = {deck.cards[2], cell}},
                                        {.kind = COMMAND_ABILITY}};
            match_submit(match, &commands[rng_below(&rng, COUNT_OF(commands))]);
        }
        Outlook outlook;
        match_outlook(match, 0, &outlook);
        match_step(match);
        const EventList *events = match_events(match);
        stats_add_tick(stats, rules, match_state(match), events);
        int32_t ran = 0;
        for (const Event *event = events->items; event < events->items + events->count; event++) {
            if (event->kind == EVENT_PLAYED || event->kind == EVENT_ABILITY) {
                assert_int_equal(outlook.costs[ran++], event->amount);
            } else if (event->kind == EVENT_ECHOED) {
                assert_int_equal(outlook.cards[ran - 1], event->card);
            }
            echoes += event->kind == EVENT_ECHOED;
            abilities += event->kind == EVENT_ABILITY;
        }
        assert_int_equal(ran, outlook.pending.count);
        assert_int_equal(outlook.seat.last_played, match_state(match)->seats[0].last_played);
        spent += outlook.reserved / ELIXIR;
        run_quietly(match, 2 * TICKS_PER_SECOND);
    }
    assert_true(echoes > 0 && abilities > 0);
    assert_int_equal(stats->seats[SIDE_BLUE].spent, spent);
    free(stats);
    match_destroy(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_runs_thirty_whole_ticks_a_second_at_any_frame_rate),
        cmocka_unit_test(time_spent_paused_or_suspended_is_not_caught_up),
        cmocka_unit_test(a_submitted_play_is_pending_until_the_next_tick_and_cannot_be_repeated),
        cmocka_unit_test(a_saved_match_goes_on_byte_for_byte_as_the_unbroken_one),
        cmocka_unit_test(a_rewound_match_is_the_one_that_never_went_further),
        cmocka_unit_test(a_rewind_forgets_the_cards_first_played_after_it),
        cmocka_unit_test(a_cheat_marks_the_match_until_it_is_rewound),
        cmocka_unit_test(a_bot_that_took_a_seat_is_still_there_after_saving),
        cmocka_unit_test(
            taking_over_an_ended_network_match_keeps_its_past_and_not_its_refused_cheats),
        cmocka_unit_test(a_fed_match_sends_its_commands_away_and_waits_to_be_run),
        cmocka_unit_test(the_outlook_foretells_each_card_and_its_cost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
