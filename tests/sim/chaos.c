#include "sim/chaos.h"

static bool has_champions(const Rules *rules) {
    for (int32_t card = 0; card < rules->card_count; card++) {
        if (card_is_champion(&rules->cards[card])) {
            return true;
        }
    }
    return false;
}

// Of the champions, only one.
static int32_t shuffled_cards(const Rules *rules, const Mode *mode, Rng *rng,
                              int32_t cards[MAX_CARDS]) {
    int32_t champion = NONE;
    while (has_champions(rules) &&
           (champion == NONE || !card_is_champion(&rules->cards[champion]))) {
        champion = rng_below(rng, rules->card_count);
    }
    int32_t count = 0;
    for (int32_t card = 0; card < rules->card_count; card++) {
        if (mode_has_card(mode, &rules->cards[card]) &&
            (card == champion || !card_is_champion(&rules->cards[card]))) {
            cards[count++] = card;
        }
    }
    rng_shuffle(rng, cards, count);
    return count;
}

SimSetup chaos_setup(const Rules *rules, int32_t number, Rng *rng) {
    const Mode *mode = &rules->modes[number % rules->mode_count];
    SimSetup setup = {
        .mode = number % rules->mode_count,
        .arena = mode->arenas[number / rules->mode_count % mode->arena_count],
        .seat_count = number % 7 == 6 ? MAX_SEATS : mode->seats,
        .cheats = true,
        .drafting = mode->deal == DEAL_DRAFT,
    };
    int32_t cards[MAX_CARDS] = {0};
    const int32_t count = shuffled_cards(rules, mode, rng, cards);
    for (int32_t seat = 0; seat < setup.seat_count; seat++) {
        for (int32_t i = 0; i < mode->deck_size && count > 0; i++) {
            setup.seats[seat].deck[i] = cards[(seat * mode->deck_size + i) % count];
            setup.seats[seat].order[i] = i;
        }
        rng_shuffle(rng, setup.seats[seat].order, mode->deck_size);
    }
    return setup;
}

// Half of them near the centre, where the two sides' choices collide.
static Cell random_cell(const Arena *arena, Rng *rng) {
    const bool central = rng_chance(rng, 50);
    const int32_t x = rng_between(rng, -1, arena->width);
    const int32_t y = rng_between(rng, -1, arena->height);
    return central ? (Cell){arena->width / 2 - 3 + x % 7, arena->height / 2 - 3 + y % 7}
                   : (Cell){x, y};
}

static Command random_rarity(const SimState *state, int32_t seat, Rng *rng) {
    const int32_t roll = rng_below(rng, 400);
    if (state->phase == PHASE_DRAFT) {
        return (Command){COMMAND_PICK, seat, .pick = {state->seats[seat].picks, roll % 2}};
    }
    if (roll < 10) {
        return (Command){.kind = roll == 0 ? COMMAND_SURRENDER : COMMAND_CLEAR, .seat = seat};
    }
    return roll < 200 ? (Command){.kind = COMMAND_ELIXIR, .seat = seat}
                      : (Command){COMMAND_EMOTE, seat, .emote = roll % (MAX_EMOTES + 1)};
}

void chaos_commands(const Rules *rules, const SimState *state, Ticks put_every, Rng *rng,
                    CommandList *commands) {
    const Arena *arena = &rules->arenas[state->arena];
    commands->count = 0;
    const bool all_put = rng_below(rng, put_every) == 0;
    for (int32_t seat = 0; seat < state->seat_count; seat++) {
        if (rng_chance(rng, 6)) {
            const int32_t deck_index = rng_below(rng, MAX_DECK);
            command_list_add(commands, (Command){COMMAND_PLAY, seat,
                                                 .play = {deck_index, random_cell(arena, rng)}});
        }
        if (all_put) {
            const int32_t card = rng_below(rng, rules->card_count);
            command_list_add(commands,
                             (Command){COMMAND_PUT, seat, .put = {card, random_cell(arena, rng)}});
        }
        if (state->seats[seat].champion != NO_ID && rng_chance(rng, 3)) {
            command_list_add(commands, (Command){.kind = COMMAND_ABILITY, .seat = seat});
        }
        if (rules->modes[state->mode].seats == MAX_SEATS && rng_chance(rng, 2)) {
            const CommandKind kind = rng_below(rng, 1000) == 0 ? COMMAND_FORFEIT : COMMAND_MARK;
            command_list_add(commands, (Command){kind, seat, .mark = random_cell(arena, rng)});
        }
        if (rng_below(rng, state->phase == PHASE_DRAFT ? 20 : 300) == 0) {
            command_list_add(commands, random_rarity(state, seat, rng));
        }
    }
}
