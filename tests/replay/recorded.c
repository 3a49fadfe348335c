#include "recorded.h"

#include "support/shipped.h"
#include "support/testing.h"

LogHeader recorded_header(const Rules *rules, const char *mode, uint64_t seed) {
    LogHeader header = {
        .seed = seed,
        .date = 1790000000 + (int64_t)seed,
        .players = {log_player(PLAYER_PERSON, "Ada", NULL), log_player(PLAYER_PERSON, "Zoë", NULL)},
    };
    const DealRequest deal = {.mode = rules_find_mode(rules, mode), .seed = seed, .cheats = true};
    assert_true(deck_deal(rules, &deal, &header.setup, NULL));
    if (header.setup.seat_count == MAX_SEATS) {
        header.players[2] = log_player(PLAYER_PERSON, "Bo", NULL);
        header.players[3] = log_player(PLAYER_PERSON, "Yan", NULL);
    }
    return header;
}

static Command random_command(const Match *match, Rng *rng, int32_t seat) {
    const SimState *state = match_state(match);
    if (state->phase == PHASE_DRAFT) {
        return (Command){.kind = COMMAND_PICK,
                         .seat = seat,
                         .pick = {state->seats[seat].picks, rng_below(rng, 2)}};
    }
    if (rng_chance(rng, 2)) {
        return (Command){.kind = COMMAND_EMOTE, .seat = seat, .emote = 1};
    }
    const Rules *rules = match_rules(match);
    Command play = {.kind = COMMAND_PLAY, .seat = seat};
    play.play.deck_index =
        state->seats[seat].order[rng_below(rng, rules->modes[state->mode].hand_size)];
    play.play.cell.x = rng_below(rng, rules->arenas[state->arena].width);
    play.play.cell.y = rng_below(rng, rules->arenas[state->arena].height);
    return play;
}

void recorded_play(Match *match, Rng *rng, Ticks ticks) {
    for (Ticks tick = 0; tick < ticks && !match_is_over(match); tick++) {
        for (int32_t seat = 0; seat < match_state(match)->seat_count; seat++) {
            if (rng_chance(rng, 10)) {
                const Command command = random_command(match, rng, seat);
                match_submit(match, &command);
            }
        }
        match_step(match);
    }
}

Match *recorded_match(const char *mode, uint64_t seed, Ticks ticks) {
    const LogHeader header = recorded_header(shipped_rules(), mode, seed);
    Match *match = match_create(shipped_rules(), &header, NULL);
    assert_non_null(match);
    Rng rng = rng_seeded(seed);
    recorded_play(match, &rng, ticks);
    return match;
}

void recorded_surrender(Match *match, int32_t seat) {
    for (int32_t each = seat % SIDE_COUNT; each < match_state(match)->seat_count;
         each += SIDE_COUNT) {
        assert_int_equal(match_submit(match, &(Command){.kind = COMMAND_SURRENDER, .seat = each}),
                         REFUSAL_NONE);
    }
    assert_true(match_step(match));
    assert_true(match_is_over(match));
}

void recorded_forfeit(Match *match, Side side) {
    assert_int_equal(
        match_submit(match, &(Command){.kind = COMMAND_FORFEIT, .seat = (int32_t)side}),
        REFUSAL_NONE);
    assert_true(match_step(match));
    assert_int_equal(match_state(match)->ending, ENDING_FORFEIT);
}
Command recorded_legal_play(Match *match, int32_t seat, int32_t slot) {
    const SimState *state = match_state(match);
    Command play = {.kind = COMMAND_PLAY, .seat = seat};
    play.play.deck_index = state->seats[seat].order[slot];
    const int32_t card = state->seats[seat].deck[play.play.deck_index];
    for (int32_t i = 0; i < MAX_ARENA_WIDTH * MAX_ARENA_HEIGHT; i++) {
        play.play.cell = (Cell){i % MAX_ARENA_WIDTH, i / MAX_ARENA_WIDTH};
        if (sim_check_cell(match_rules(match), state, seat_side(seat), card, play.play.cell,
                           false) == REFUSAL_NONE) {
            return play;
        }
    }
    fail_msg("the card has no legal cell");
    return play;
}
