// A bot's turn has three parts: it looks and decides, its reaction time passes, and it gives the
// command. So nothing that happens in the last 0.3 s can change what it plays.
#include <stdlib.h>
#include <string.h>

#include "bot/duel.h"
#include "search.h"
#include "tactics.h"

enum {
    PICK_TIME = TICKS_PER_SECOND,
};

typedef struct {
    Play (*choose)(const Sight *sight, Rng *rng);
    Ticks reaction;        // from a look to the command
    Ticks glance;          // between looks that find nothing to do
    Percent ability_price; // of its cost, that an ability must earn
    bool searches;
    bool drafts; // or else picks blindly
} Skill;

static const Skill level_skills[BOT_LEVEL_COUNT] = {
    [BOT_RANDOM] = {choose_at_random, BOT_REACTION_TICKS, 5, 0, false, false},
    [BOT_EASY] = {choose_as_novice, 27, 12, 30, false, false},
    [BOT_NORMAL] = {choose_by_rule, 15, 12, 110, false, true},
    [BOT_HARD] = {choose_by_forecast, BOT_REACTION_TICKS, 12, 110, false, true},
    [BOT_MASTER] = {choose_by_forecast, 12, 6, 110, true, true},
};

static const Skill trick_skills[] = {
    [TRICK_ONE_BRIDGE] = {choose_one_bridge, BOT_REACTION_TICKS, 5, 0, false, true},
    [TRICK_SPELLS_ONLY] = {choose_spells_only, BOT_REACTION_TICKS, 12, 110, false, true},
    [TRICK_SIEGE_ONLY] = {choose_siege_only, BOT_REACTION_TICKS, 12, 110, false, true},
};

typedef enum {
    BOT_WATCHING,  // looks again at `due`
    BOT_SEARCHING, // gives the search's best command at `due`
    BOT_REACTING,  // gives `command` at `due`
} BotActivity;

struct Bot {
    Skill skill;
    Rng rng;
    Rng rhythm;      // apart, since a level may count on waiting leaving `rng` as it was
    Ticks last_tick; // NONE before the first call
    Phase last_phase;
    BotActivity turn;
    Ticks due;
    Command command;
    PlaySearch *search; // NULL unless the skill searches
    Traits traits;
    Sight sight;
};

Bot *contender_create(const Rules *rules, Contender contender, int32_t seat, uint64_t seed) {
    Bot *bot = malloc(sizeof *bot);
    if (bot == NULL) {
        return NULL;
    }
    bot->skill = contender.trick == TRICK_NONE ? level_skills[contender.level]
                                               : trick_skills[contender.trick];
    bot->search = bot->skill.searches ? search_create() : NULL;
    if (bot->skill.searches && bot->search == NULL) {
        free(bot);
        return NULL;
    }
    bot->rng = rng_seeded(seed);
    bot->rhythm = rng_stream(seed, 1);
    bot->last_tick = NONE;
    traits_study(rules, &bot->traits);
    bot->sight.rules = rules;
    bot->sight.traits = &bot->traits;
    bot->sight.seat = seat;
    return bot;
}

Bot *bot_create(const Rules *rules, BotLevel level, int32_t seat, uint64_t seed) {
    return contender_create(rules, (Contender){level, TRICK_NONE}, seat, seed);
}

void bot_destroy(Bot *bot) {
    if (bot != NULL) {
        search_destroy(bot->search);
        free(bot);
    }
}

// Plain bytes, which go back where they came from, so the bot's pointers into itself hold.
struct BotMemory {
    Bot bot;
    uint8_t search[];
};

BotMemory *bot_remember(const Bot *bot) {
    BotMemory *memory = malloc(sizeof *memory + (bot->search != NULL ? search_size() : 0));
    if (memory != NULL) {
        memory->bot = *bot;
        if (bot->search != NULL) {
            memcpy(memory->search, bot->search, search_size());
        }
    }
    return memory;
}

void bot_recall(Bot *bot, const BotMemory *memory) {
    *bot = memory->bot;
    if (bot->search != NULL) {
        memcpy(bot->search, memory->search, search_size());
    }
}

// Its own last command may still be on its way, so it waits that long before the first look.
static void take_seat(Bot *bot, const SimState *state, Ticks delay) {
    sight_reset(&bot->sight);
    if (bot->search != NULL) {
        search_restart(bot->search, state->tick);
    }
    bot->turn = BOT_WATCHING;
    bot->due = state->tick + delay + rng_below(&bot->rng, bot->skill.glance);
}

static void consider_pick(Bot *bot) {
    const SimState *state = &bot->sight.view.state;
    const Seat *seat = &state->seats[bot->sight.seat];
    const int32_t round = seat->picks;
    if (2 * round >= bot->sight.rules->modes[state->mode].deck_size) {
        return;
    }
    int32_t picked[MAX_DECK];
    for (int32_t i = 0; i < round; i++) {
        picked[i] = seat->deck[2 * i];
    }
    const int32_t choice =
        bot->skill.drafts ? drafting_choice(&bot->traits, picked, round, &seat->deck[2 * round])
                          : rng_below(&bot->rng, 2);
    bot->command =
        (Command){.kind = COMMAND_PICK, .seat = bot->sight.seat, .pick = {round, choice}};
    bot->turn = BOT_REACTING;
    bot->due = state->tick + PICK_TIME;
}

static void consider_play(Bot *bot) {
    const Sight *sight = &bot->sight;
    const SimState *state = &sight->view.state;
    if (ability_pays(sight, bot->skill.ability_price) && spell_to_finish(sight).card == NULL) {
        bot->command = (Command){.kind = COMMAND_ABILITY, .seat = sight->seat};
        bot->turn = BOT_REACTING;
        bot->due = state->tick + bot->skill.reaction;
        return;
    }
    if (bot->search != NULL && search_begin(bot->search, sight, &bot->rng)) {
        bot->turn = BOT_SEARCHING;
        bot->due = state->tick + bot->skill.reaction;
        return;
    }
    const Play play = bot->skill.choose(sight, &bot->rng);
    if (play.card != NULL && play_command(sight, play, &bot->command)) {
        bot->turn = BOT_REACTING;
        bot->due = state->tick + bot->skill.reaction;
    } else {
        // Unevenly, or two bots with one deck could mirror each other until time ran out.
        bot->due = state->tick + bot->skill.glance - rng_below(&bot->rhythm, 2);
    }
}

// Like a person, it holds back a play that has become illegal while it reached for the card.
static bool finish_turn(Bot *bot, const SimState *state, Ticks delay, Command *command) {
    const bool decided = bot->turn == BOT_REACTING ||
                         search_finish(bot->search, &bot->sight, &bot->rng, &bot->command);
    const bool acts = decided && sim_check(bot->sight.rules, state, &bot->command) == REFUSAL_NONE;
    bot->turn = BOT_WATCHING;
    bot->due = state->tick + 1 + (acts ? delay : 0);
    if (acts) {
        *command = bot->command;
    }
    return acts;
}

bool bot_think(Bot *bot, const SimState *state, const History *history, Ticks delay,
               Command *command) {
    if (state->tick == bot->last_tick || state->phase == PHASE_OVER) {
        return false;
    }
    const bool follows = bot->last_tick != NONE && state->tick == bot->last_tick + 1;
    if (!follows || (bot->last_phase == PHASE_DRAFT && state->phase != PHASE_DRAFT)) {
        take_seat(bot, state, delay);
    }
    bot->last_tick = state->tick;
    bot->last_phase = state->phase;

    if (bot->turn == BOT_SEARCHING) {
        search_work(bot->search, &bot->sight, &bot->rng);
    }
    if (state->tick < bot->due) {
        return false;
    }
    if (bot->turn != BOT_WATCHING) {
        return finish_turn(bot, state, delay, command);
    }
    sight_look(&bot->sight, state, history, bot->skill.reaction, delay);
    if (state->phase == PHASE_DRAFT) {
        consider_pick(bot);
    } else {
        consider_play(bot);
    }
    return false;
}
