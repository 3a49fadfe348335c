#include "bot/duel.h"

#include <stdlib.h>

#include "base/text.h"

static const char *const trick_names[] = {
    [TRICK_ONE_BRIDGE] = "one_bridge",
    [TRICK_SPELLS_ONLY] = "spells_only",
    [TRICK_SIEGE_ONLY] = "siege_only",
};

bool contender_parse(const char *name, Contender *contender) {
    for (int32_t trick = TRICK_NONE + 1; trick < COUNT_OF(trick_names); trick++) {
        if (text_equal_ignoring_case(name, trick_names[trick])) {
            *contender = (Contender){.trick = (Trick)trick};
            return true;
        }
    }
    contender->trick = TRICK_NONE;
    return bot_level_parse(name, &contender->level);
}

const char *contender_name(Contender contender) {
    return contender.trick == TRICK_NONE ? bot_level_name(contender.level)
                                         : trick_names[contender.trick];
}

static void play_out(const Rules *rules, SimState *state, Bot *const bots[SIDE_COUNT],
                     DuelReport *report) {
    CommandList commands;
    while (state->phase != PHASE_OVER) {
        commands.count = 0;
        for (int32_t seat = 0; seat < SIDE_COUNT; seat++) {
            Command *command = &commands.items[commands.count];
            if (bot_think(bots[seat], state, 0, command)) {
                commands.count++;
                if (command->kind == COMMAND_PLAY) {
                    report->plays[seat][command->play.deck_index]++;
                }
            }
        }
        sim_step(rules, state, &commands, NULL);
    }
    report->result = state->result;
    report->ending = state->ending;
    report->ticks = state->clock;
    for (int32_t seat = 0; seat < SIDE_COUNT; seat++) {
        report->crowns[seat] = state->armies[seat].crowns;
        for (int32_t i = 0; i < MAX_DECK; i++) {
            report->decks[seat][i] = state->seats[seat].deck[i];
        }
    }
}

bool duel_play(const Rules *rules, const Duel *duel, DuelReport *report) {
    SimState *state = malloc(sizeof *state);
    Bot *const bots[SIDE_COUNT] = {
        contender_create(rules, duel->contenders[SIDE_BLUE], SIDE_BLUE, duel->seeds[SIDE_BLUE]),
        contender_create(rules, duel->contenders[SIDE_RED], SIDE_RED, duel->seeds[SIDE_RED]),
    };
    const bool ready = state != NULL && bots[SIDE_BLUE] != NULL && bots[SIDE_RED] != NULL;
    if (ready) {
        *report = (DuelReport){.result = RESULT_NONE};
        sim_start(rules, &duel->setup, state);
        play_out(rules, state, bots, report);
    }
    bot_destroy(bots[SIDE_BLUE]);
    bot_destroy(bots[SIDE_RED]);
    free(state);
    return ready;
}
