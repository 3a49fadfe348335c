#include "bot/duel.h"

#include <stdlib.h>
#include <string.h>

#include "sim/readout.h"

typedef struct {
    SimState state;
    History history;
    EventList events;
    Bot *bots[MAX_SEATS];
    Command sent[MAX_SEATS]; // a bot has one on its way at most
    Ticks runs_at[MAX_SEATS];
} DuelTable;

static void play_tick(const Rules *rules, const Duel *duel, DuelTable *table, DuelReport *report) {
    CommandList commands;
    commands.count = 0;
    for (int32_t seat = 0; seat < table->state.seat_count; seat++) {
        const Ticks delay = duel->delays[seat_side(seat)];
        Command *command = &table->sent[seat];
        if (bot_think(table->bots[seat], &table->state, &table->history, delay, command)) {
            table->runs_at[seat] = table->state.tick + delay;
        }
        if (table->runs_at[seat] == table->state.tick) {
            command_list_add(&commands, *command);
            if (command->kind == COMMAND_PLAY) {
                report->plays[seat][command->play.deck_index]++;
            }
        }
    }
    // Bots read only the history's commands, so the other ticks are spared their events.
    sim_step(rules, &table->state, &commands, commands.count > 0 ? &table->events : NULL);
    if (commands.count > 0) {
        history_add_tick(&table->history, rules, &table->state, &table->events);
    }
}

static void play_out(const Rules *rules, const Duel *duel, DuelTable *table, DuelReport *report) {
    const SimState *state = &table->state;
    *report = (DuelReport){.result = RESULT_NONE};
    table->history.count = 0;
    memset(table->history.marks, 0, sizeof table->history.marks);
    sim_start(rules, &duel->setup, &table->state);
    while (state->phase != PHASE_OVER) {
        play_tick(rules, duel, table, report);
    }
    report->result = state->result;
    report->ending = state->ending;
    report->ticks = state->clock;
    for (int32_t seat = 0; seat < state->seat_count; seat++) {
        report->crowns[seat_side(seat)] = state->armies[seat_side(seat)].crowns;
        report->tower_health[seat_side(seat)] = side_tower_health(rules, state, seat_side(seat));
        memcpy(report->decks[seat], state->seats[seat].deck, sizeof report->decks[seat]);
    }
}

bool duel_play(const Rules *rules, const Duel *duel, DuelReport *report) {
    DuelTable *table = malloc(sizeof *table);
    if (table == NULL) {
        return false;
    }
    bool ready = true;
    for (int32_t seat = 0; seat < duel->setup.seat_count; seat++) {
        table->bots[seat] =
            contender_create(rules, &duel->contenders[seat], seat, duel->seeds[seat]);
        table->runs_at[seat] = NONE;
        ready = ready && table->bots[seat] != NULL;
    }
    if (ready) {
        play_out(rules, duel, table, report);
    }
    for (int32_t seat = 0; seat < duel->setup.seat_count; seat++) {
        bot_destroy(table->bots[seat]);
    }
    free(table);
    return ready;
}
