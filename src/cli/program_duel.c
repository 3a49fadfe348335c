#include "program_duel.h"

typedef struct {
    const DuelPrograms *programs;
    Match *match;
    Bot *bots[MAX_SEATS]; // seated here, since a match seats only levels and by its own seeds
    bool stopped;
    Error *error;
} ProgramDuel;

static void hear(void *context, const char *message, bool stopped) {
    ProgramDuel *table = context;
    if (!stopped) {
        table->programs->warn(table->programs->context, message);
    } else if (!table->stopped) {
        table->stopped = true;
        error_set(table->error, "%s", message);
    }
}

static bool fill_seat(ProgramDuel *table, const Duel *duel, int32_t seat) {
    const SeatPlayer player = {.command = table->programs->commands[seat],
                               .waits = true,
                               .limit_ms = table->programs->limit_ms,
                               .tell = hear,
                               .context = table};
    if (player.command != NULL) {
        return player_seat(&player, table->match, seat, table->error);
    }
    table->bots[seat] = contender_create(match_rules(table->match), &duel->contenders[seat], seat,
                                         duel->seeds[seat]);
    return table->bots[seat] != NULL || error_set(table->error, "out of memory");
}

static void play_tick(ProgramDuel *table) {
    Match *match = table->match;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        Command command;
        if (table->bots[seat] != NULL &&
            bot_think(table->bots[seat], match_state(match), match_history(match), 0, &command)) {
            match_submit(match, &command);
        }
    }
    match_step(match);
}

bool program_duel_play(const Rules *rules, const Duel *duel, const DuelPrograms *programs,
                       DuelReport *report, Error *error) {
    LogHeader header = {.setup = duel->setup};
    for (int32_t seat = 0; seat < duel->setup.seat_count; seat++) {
        header.players[seat] = log_player(PLAYER_PERSON, seat_name(seat), NULL);
    }
    ProgramDuel table = {
        .programs = programs, .match = match_create(rules, &header, error), .error = error};
    table.stopped = table.match == NULL;
    for (int32_t seat = 0; seat < duel->setup.seat_count && !table.stopped; seat++) {
        table.stopped = !fill_seat(&table, duel, seat);
    }
    while (!table.stopped && !match_is_over(table.match)) {
        play_tick(&table);
    }
    if (!table.stopped) {
        const SimState *end = match_state(table.match);
        *report = (DuelReport){
            .result = end->result,
            .ending = end->ending,
            .ticks = end->clock,
            .crowns = {end->armies[SIDE_BLUE].crowns, end->armies[SIDE_RED].crowns},
        };
    }
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        bot_destroy(table.bots[seat]);
    }
    match_destroy(table.match);
    return !table.stopped;
}
