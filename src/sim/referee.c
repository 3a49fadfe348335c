#include "referee.h"

static void enter_phase(Tick *tick, Phase phase) {
    tick->state->phase = phase;
    tick_emit(tick, (Event){.kind = EVENT_PHASE, .card = NONE, .amount = (int32_t)phase});
}

// The side with the higher score wins.
static void decide(Tick *tick, Ending ending, int32_t blue, int32_t red) {
    tick->state->ending = ending;
    tick->state->result = blue == red ? RESULT_DRAW : blue > red ? RESULT_BLUE : RESULT_RED;
    enter_phase(tick, PHASE_OVER);
}

static void end_draft_when_due(Tick *tick) {
    SimState *state = tick->state;
    const int32_t rounds = tick->mode->deck_size / 2;
    for (int32_t seat = 0; seat < state->seat_count; seat++) {
        if (state->seats[seat].picks < rounds && state->tick < tick->mode->draft_time) {
            return;
        }
    }
    for (int32_t seat = 0; seat < state->seat_count; seat += 2) {
        Seat *blue = &state->seats[seat];
        Seat *red = &state->seats[seat + 1];
        for (int32_t i = 1; i < tick->mode->deck_size; i += 2) {
            const int32_t passed = blue->deck[i];
            blue->deck[i] = red->deck[i];
            red->deck[i] = passed;
        }
        blue->picks = rounds;
        red->picks = rounds;
    }
    enter_phase(tick, tick->mode->time > 0 ? PHASE_REGULAR : PHASE_OVERTIME);
}

// Counts the winner's crowns from the loser's fallen towers. Returns true if the king is one.
static bool award_crowns(const Tick *tick, const SideTick *team) {
    Army *winner = team->army;
    const Army *loser = team->enemy;
    const int32_t *wounds = tick->mode->sides[side_other(team->side)].wounds;
    bool king_fell = false;
    int32_t crowns = 0;
    for (int32_t i = 0; loser->fallen >> (uint32_t)i != 0; i++) {
        if ((loser->fallen >> (uint32_t)i & 1U) != 0) {
            const bool is_king =
                tick->rules->units[tick->arena->towers[i].unit].tower == TOWER_KING;
            king_fell |= is_king;
            crowns += is_king || wounds[i] != TOWER_FALLEN;
        }
    }
    winner->crowns = king_fell ? max_i32(crowns, tick->mode->king_crowns) : crowns;
    return king_fell;
}

static bool has_reached_goal(const Tick *tick, Side side) {
    const int32_t crowns = tick->state->armies[side].crowns;
    return crowns > 0 && tick->mode->sides[side].goal > 0 && crowns >= tick->mode->sides[side].goal;
}

static int32_t weakest_tower(const Tick *tick, const Army *army) {
    int32_t weakest = INT32_MAX;
    for (int32_t i = 0; i < army->unit_count && army->units[i].id <= tick->arena->tower_count;
         i++) {
        weakest = min_i32(weakest, army->units[i].health);
    }
    return weakest;
}

static void judge_clock(Tick *tick, const Army *blue, const Army *red) {
    const SimState *state = tick->state;
    const Mode *mode = tick->mode;
    if (state->clock < mode->time) {
        return;
    }
    const bool is_up = state->clock >= mode->time + mode->overtime;
    if (blue->crowns != red->crowns && (mode->crumble == 0 || is_up)) {
        decide(tick, state->phase == PHASE_REGULAR ? ENDING_CROWNS : ENDING_OVERTIME, blue->crowns,
               red->crowns);
    } else if (is_up) {
        decide(tick, ENDING_TIEBREAK, weakest_tower(tick, blue), weakest_tower(tick, red));
    } else if (state->phase == PHASE_REGULAR) {
        enter_phase(tick, PHASE_OVERTIME);
    }
}

void referee_run(Tick *tick) {
    Army *blue = &tick->state->armies[SIDE_BLUE];
    Army *red = &tick->state->armies[SIDE_RED];
    const bool blue_took_king = red->fallen != 0 && award_crowns(tick, &tick->teams[SIDE_BLUE]);
    const bool red_took_king = blue->fallen != 0 && award_crowns(tick, &tick->teams[SIDE_RED]);
    if (blue_took_king || red_took_king) {
        decide(tick, ENDING_KING, blue_took_king, red_took_king);
    } else if (has_reached_goal(tick, SIDE_BLUE) || has_reached_goal(tick, SIDE_RED)) {
        decide(tick, ENDING_GOAL, has_reached_goal(tick, SIDE_BLUE),
               has_reached_goal(tick, SIDE_RED));
    } else if (blue->surrendered || red->surrendered) {
        decide(tick, ENDING_SURRENDER, red->surrendered, blue->surrendered);
    } else if (blue->forfeited || red->forfeited) {
        decide(tick, ENDING_FORFEIT, red->forfeited, blue->forfeited);
    } else if (tick->state->phase == PHASE_DRAFT) {
        end_draft_when_due(tick);
    } else {
        judge_clock(tick, blue, red);
    }
}
