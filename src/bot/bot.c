// A bot's turn has three parts: it looks and decides, its reaction time passes, and it gives the
// command. So nothing that happens in the last 0.3 s can change what it plays.
#include <stdlib.h>

#include "search.h"
#include "tactics.h"

enum {
    PICK_TIME = TICKS_PER_SECOND,
    EARLIEST_OPENING = 2 * TICKS_PER_SECOND,
    LATEST_OPENING = 14 * TICKS_PER_SECOND,
    SLIP_TIME = 3 * TICKS_PER_SECOND / 2, // the most by which a slip is late
    SLIP_SHIFT = 5 * HALF_CELL,

    // A plan that found nothing is not made again for a while, unless something new appears.
    FAR_FROM_PAYING = -ELIXIR,
    WATCHFUL = 2 * CELL, // with an enemy this near the middle
    // A match's work is bounded. Past that the bot looks less often until more is earned.
    HEAD_START = 60 * TICKS_PER_SECOND,
};

typedef enum {
    BOT_WATCHING,  // looks again at `due`
    BOT_SEARCHING, // gives the search's best command at `due`
    BOT_REACTING,  // gives `command` at `due`
} BotActivity;

struct Bot {
    Contender who;
    Rng rng;
    Rng rhythm;      // apart, since a level may count on waiting leaving `rng` as it was
    Ticks last_tick; // NONE before the first call
    Phase last_phase;
    BotActivity activity;
    Ticks reaction;
    Ticks due;
    Ticks alert_from; // when a play by anyone else makes it look before `due`
    Command command;
    Traits traits;
    Sight sight;
    Plan plan;
    PlaySearch search;
};

Bot *contender_create(const Rules *rules, const Contender *contender, int32_t seat, uint64_t seed) {
    Bot *bot = malloc(sizeof *bot);
    if (bot == NULL) {
        return NULL;
    }
    bot->who = *contender;
    bot->rng = rng_seeded(seed);
    bot->rhythm = rng_stream(seed, 1);
    bot->last_tick = NONE;
    traits_study(rules, &bot->traits);
    bot->sight.rules = rules;
    bot->sight.traits = &bot->traits;
    bot->sight.knobs = bot->who.knobs;
    bot->sight.seat = seat;
    bot->sight.opens_at = rng_between(&bot->rhythm, EARLIEST_OPENING, LATEST_OPENING);
    bot->plan.defends_only =
        contender->method == METHOD_SPELLS_ONLY || contender->method == METHOD_SIEGE_ONLY;
    return bot;
}

Bot *bot_create_character(const Rules *rules, BotLevel level, const char *id, int32_t seat,
                          uint64_t seed) {
    Faults faults = {0};
    ContenderBook *book = contender_book_load((DataSource){0}, &faults);
    const Contender *found =
        book == NULL ? NULL : contender_book_character(book, id, bot_level_name(level));
    Bot *bot = found == NULL ? NULL : contender_create(rules, found, seat, seed);
    free(book);
    return bot;
}

Bot *bot_create(const Rules *rules, BotLevel level, int32_t seat, uint64_t seed) {
    return bot_create_character(rules, level, "", seat, seed);
}

void bot_destroy(Bot *bot) {
    free(bot);
}

// Plain bytes, which go back where they came from, so the bot's pointers into itself hold.
struct BotMemory {
    Bot bot;
};

BotMemory *bot_remember(const Bot *bot) {
    BotMemory *memory = malloc(sizeof *memory);
    if (memory != NULL) {
        memory->bot = *bot;
    }
    return memory;
}

void bot_recall(Bot *bot, const BotMemory *memory) {
    *bot = memory->bot;
}

static void watch_until(Bot *bot, Ticks due) {
    bot->activity = BOT_WATCHING;
    bot->due = due;
    bot->alert_from = due;
}

static void react(Bot *bot, Command command, Ticks time) {
    bot->command = command;
    bot->activity = BOT_REACTING;
    bot->due = bot->sight.view.state.tick + time;
}

static int64_t allowance(const Bot *bot, Ticks tick) {
    return (int64_t)(tick + HEAD_START) * bot->who.knobs[KNOB_ALLOWANCE];
}

// Its own last command may still be on its way, so it waits that long before the first look.
static void take_seat(Bot *bot, const SimState *state, Ticks delay) {
    sight_reset(&bot->sight);
    plan_reset(&bot->plan, &bot->sight, &bot->rng);
    bot->plan.work = allowance(bot, state->tick - HEAD_START);
    watch_until(bot, state->tick + delay + rng_below(&bot->rng, bot->who.knobs[KNOB_GLANCE]));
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
    const bool blind = bot->who.method == METHOD_RANDOM || bot->who.method == METHOD_NOVICE;
    const int32_t choice =
        blind ? rng_below(&bot->rng, 2)
              : drafting_choice(&bot->traits, picked, round, &seat->deck[2 * round]);
    react(bot, (Command){.kind = COMMAND_PICK, .seat = bot->sight.seat, .pick = {round, choice}},
          PICK_TIME);
}

static bool has_overspent(const Bot *bot) {
    return bot->plan.work > allowance(bot, bot->sight.view.state.tick);
}

// With its allowance spent it searches only for a play that it is about to make.
static bool is_worth_a_search(const Bot *bot, const Choice *best) {
    if (bot->who.method != METHOD_SEARCH || best == NULL || best->wait > LATER) {
        return false;
    }
    const Worth least = choice_can_shift(best) ? FAR_FROM_PAYING : FAR_FROM_PAYING / 3;
    return has_overspent(bot) ? best->play.gain > 0 && best->wait == 0 : best->play.gain > least;
}

// After a plan that found nothing worth playing.
static Ticks rest_after(const Bot *bot, const Choice *best, Ticks glance) {
    const Sight *sight = &bot->sight;
    const bool pressed = play_threat(sight, WATCHFUL) != NULL;
    const bool far = best == NULL || best->play.gain < FAR_FROM_PAYING / (pressed ? 1 : 3);
    Ticks rest = glance * (far ? 2 : 1) * (has_overspent(bot) ? 2 : 1);
    for (int32_t i = 0; i < sight->hand_count && (pressed || best == NULL); i++) {
        const Ticks wait = sight->hand[i].short_for;
        rest = wait > 0 ? min_i32(rest, wait) : rest;
    }
    const Ticks until_full =
        sight_wait_for(sight, sight->elixir + sight->room - sight->knobs[KNOB_NEARLY_FULL]);
    return until_full > 0 ? min_i32(rest, until_full) : rest;
}

// Sets `*rest` to how long it can do without another look.
static Play choose_by_plan(Bot *bot, Ticks *rest) {
    const Sight *sight = &bot->sight;
    Play play = spell_to_finish(sight);
    if (play.card != NULL) {
        return play;
    }
    bot->plan.thrifty = has_overspent(bot);
    const Choice *best = plan_choose(&bot->plan);
    const bool pays = best != NULL && best->play.gain > 0;
    if (is_worth_a_search(bot, best)) {
        search_begin(&bot->search, &bot->plan);
        bot->activity = BOT_SEARCHING;
        return NO_PLAY;
    }
    if (pays && best->wait == 0) {
        return best->play;
    }
    *rest = pays ? min_i32(best->wait, LATER / 2) : rest_after(bot, best, *rest);
    return pays ? NO_PLAY : spell_for_ford(sight);
}

static Play choose_as_trick(Bot *bot, Play attack, Ticks *rest) {
    const Play play = attack.card != NULL ? attack : choose_by_plan(bot, rest);
    return play.card == NULL && bot->sight.room == 0 ? choose_cheapest(&bot->sight) : play;
}

static Play choose(Bot *bot, Ticks *rest) {
    const Sight *sight = &bot->sight;
    switch (bot->who.method) {
    case METHOD_RANDOM:
        return choose_at_random(sight, &bot->rng);
    case METHOD_NOVICE:
        return choose_as_novice(sight, &bot->rng);
    case METHOD_RULE:
        return choose_by_rule(sight, &bot->rng);
    case METHOD_SCRIPT:
        return choose_by_script(sight);
    case METHOD_ONE_BRIDGE:
        return choose_one_bridge(sight);
    case METHOD_SPELLS_ONLY:
        return choose_as_trick(bot, choose_spells_only(sight), rest);
    case METHOD_SIEGE_ONLY:
        return choose_as_trick(bot, choose_siege_only(sight), rest);
    case METHOD_SKETCH:
    case METHOD_SEARCH:
        break;
    }
    return choose_by_plan(bot, rest);
}

// Returns how much later than usual the play comes.
static Ticks slip(Bot *bot, Play *play) {
    if (!rng_chance(&bot->rhythm, bot->who.knobs[KNOB_SLIPS])) {
        return 0;
    }
    play->place.x += rng_between(&bot->rhythm, -SLIP_SHIFT, SLIP_SHIFT);
    play->place.y += rng_between(&bot->rhythm, -SLIP_SHIFT, SLIP_SHIFT);
    return rng_below(&bot->rhythm, SLIP_TIME);
}

// Returns false if there is none to make.
static bool make_play(Bot *bot, Play play) {
    const Ticks late = play.card == NULL ? 0 : slip(bot, &play);
    Command command;
    if (play.card == NULL || !play_command(&bot->sight, play, &command)) {
        return false;
    }
    react(bot, command, bot->reaction + late);
    return true;
}

static void consider_play(Bot *bot) {
    const Sight *sight = &bot->sight;
    const int32_t *knobs = sight->knobs;
    const Ticks now = sight->view.state.tick;
    if (ability_pays(sight, knobs[KNOB_ABILITY_PRICE]) && spell_to_finish(sight).card == NULL) {
        react(bot, (Command){.kind = COMMAND_ABILITY, .seat = sight->seat}, bot->reaction);
        return;
    }
    // Unevenly, or two bots with one deck could mirror each other until time ran out.
    Ticks rest = knobs[KNOB_GLANCE] - rng_below(&bot->rhythm, 2);
    const Play play = choose(bot, &rest);
    if (bot->activity == BOT_SEARCHING) {
        bot->due = now + bot->reaction;
    } else if (!make_play(bot, play)) {
        watch_until(bot, now + rest);
        if (bot->who.method == METHOD_SKETCH || bot->who.method == METHOD_SEARCH) {
            bot->alert_from = now + 1;
        }
    }
}

static void end_search(Bot *bot, Ticks now) {
    const Choice *best = search_best(&bot->search);
    const bool pays = best->play.gain > 0;
    plan_remember(&bot->plan, best);
    if (!make_play(bot,
                   pays ? (best->wait == 0 ? best->play : NO_PLAY) : spell_for_ford(&bot->sight))) {
        const Ticks rest = pays ? best->wait - bot->reaction : BEAT / 2;
        watch_until(bot, now + clamp_i32(rest, 1, BEAT / 2));
        bot->alert_from = now + 1;
    }
}

// Whether that seat has played since the bot looked. The count is there for all to see.
static bool has_played(const Bot *bot, const SimState *state, int32_t seat) {
    return seat < state->seat_count &&
           state->seats[seat].plays != bot->sight.view.state.seats[seat].plays;
}

static bool anyone_has_played(const Bot *bot, const SimState *state) {
    for (int32_t seat = 0; seat < state->seat_count; seat++) {
        if (has_played(bot, state, seat)) {
            return true;
        }
    }
    return false;
}

// Like a person, it holds back a play that has become illegal while it reached for the card, or
// that its team-mate may just have made needless.
static bool finish_turn(Bot *bot, const SimState *state, Ticks delay, Command *command) {
    const bool acts = sim_check(bot->sight.rules, state, &bot->command) == REFUSAL_NONE &&
                      !has_played(bot, state, seat_mate(bot->sight.seat));
    watch_until(bot, state->tick + 1 + (acts ? delay : 0));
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

    if (bot->activity == BOT_SEARCHING) {
        search_work(&bot->search);
        if (state->tick < bot->due) {
            return false;
        }
        end_search(bot, state->tick);
    }
    if (bot->activity == BOT_REACTING) {
        return state->tick >= bot->due && finish_turn(bot, state, delay, command);
    }
    if (state->tick < bot->due &&
        (state->tick < bot->alert_from || !anyone_has_played(bot, state))) {
        return false;
    }
    // A side's second seat is later by long enough to see a play that its mate decided on with it.
    bot->reaction = bot->who.knobs[KNOB_REACTION] + (bot->sight.seat >= SIDE_COUNT ? delay + 1 : 0);
    sight_look(&bot->sight, state, history, bot->reaction, delay);
    const bool unguarded = bot->sight.ground.unguarded && bot->who.has_unguarded;
    bot->sight.knobs = unguarded ? bot->who.unguarded : bot->who.knobs;
    if (state->phase == PHASE_DRAFT) {
        consider_pick(bot);
    } else {
        consider_play(bot);
    }
    return false;
}
