#include "search.h"

#include <stdlib.h>

#include "fight.h"
#include "shortlist.h"
#include "tactics.h"

enum {
    MAX_TRIALS = 96,
    HORIZON = 10 * TICKS_PER_SECOND,
    LATER = 3 * TICKS_PER_SECOND / 2,

    // Work is counted in units and shots stepped once, so a crowded field takes no longer.
    TICK_WORK = 18000,
    STEP_WORK = 8, // of an empty field
    // A match's work is bounded too. Past that the forecast decides until more has been earned.
    FIRST_ALLOWANCE = 12000000,
    TICK_ALLOWANCE = 3500,

    HOPELESS = -3 * ELIXIR / 2, // a gain that no shift of the spot will make good
    TROOP_SHIFT = 2400,
    SPELL_SHIFT = 1200,
    SHIFT_ATTEMPTS = 4,
    PRESSING = 2 * ELIXIR, // tower damage for which elixir is held back

    // Nobody defends the enemy's towers in a trial, so only this percentage of the damage to them
    // counts: the most when the opponent's bar is empty, the least when it can pay for an answer.
    UNOPPOSED_MOST = 60,
    UNOPPOSED_LEAST = 20,
    ANSWER_COST = 6 * ELIXIR,
};

typedef struct {
    Play play;
    Command command;
    Ticks wait;
} Trial;

struct PlaySearch {
    int64_t spent; // as if it had thought at the allowed rate since tick 0
    int32_t count;
    int32_t done;
    Ticks progress;           // of the trial under way
    Trial trials[MAX_TRIALS]; // the first plays nothing
    Worth unanswered;
    bool pressed;
    bool tried_later;
    bool has_attack; // to play if no defence is called for
    Command attack;
    Ticks root_in;
    SimState root; // on the tick that the play would land
    SimState world;
};

PlaySearch *search_create(void) {
    return malloc(sizeof(PlaySearch));
}

void search_destroy(PlaySearch *search) {
    free(search);
}

size_t search_size(void) {
    return sizeof(PlaySearch);
}

void search_restart(PlaySearch *search, Ticks tick) {
    search->spent = (int64_t)tick * TICK_ALLOWANCE;
}

static void add_trial(PlaySearch *search, const Sight *sight, Play play, Ticks wait) {
    Trial trial = {.play = play, .wait = wait};
    if (search->count == MAX_TRIALS || play.card == NULL ||
        !play_command(sight, play, &trial.command)) {
        return;
    }
    for (int32_t i = 1; i < search->count; i++) {
        if (search->trials[i].wait == wait &&
            commands_equal(&search->trials[i].command, &trial.command)) {
            return;
        }
    }
    search->trials[search->count++] = trial;
}

bool search_begin(PlaySearch *search, const Sight *sight, Rng *rng) {
    Shortlist list;
    if (search->spent > FIRST_ALLOWANCE + (int64_t)sight->view.state.tick * TICK_ALLOWANCE ||
        spell_to_finish(sight).card != NULL || !shortlist_draw_up(sight, rng, &list)) {
        return false;
    }
    search->trials[0] = (Trial){.play = NO_PLAY};
    search->count = 1;
    for (int32_t spot = 0; spot < SPOTS_A_CARD; spot++) {
        for (int32_t i = 0; i < sight->hand_count; i++) {
            add_trial(search, sight, list.plays[i][spot], sight->hand[i].short_for);
        }
    }
    const Play attack = choose_attack(sight);
    search->has_attack = attack.card != NULL && play_command(sight, attack, &search->attack);
    search->done = 0;
    search->progress = 0;
    search->pressed = false;
    search->tried_later = false;
    search->root_in = sight->lead;
    sim_copy(&search->root, &sight->view.state);
    return true;
}

static Worth army_worth(const Sight *sight, const SimState *world, Side side) {
    const Army *army = &world->armies[side];
    Worth worth = 0;
    for (int32_t i = 0; i < army->unit_count; i++) {
        const Unit *unit = &army->units[i];
        const UnitTraits *traits = traits_of(sight->traits, unit);
        if (traits->kind->tower == TOWER_NONE) {
            const Worth left = traits_worth_left(
                traits, unit->health + unit_status_strength(unit, STATUS_SHIELDED, world->tick));
            const bool besieging = side != seat_side(sight->seat) && unit->target != NO_ID &&
                                   unit->target <= sight->arena->tower_count;
            worth += left * survivor_share(traits, besieging) / WHOLE;
        }
    }
    return worth;
}

static Worth towers_lost(const Sight *sight, const SimState *world, Side side) {
    const Army *before = &sight->view.state.armies[side];
    Worth lost = 0;
    for (int32_t i = 0; i < before->unit_count && before->units[i].id <= sight->arena->tower_count;
         i++) {
        const Unit *tower = &before->units[i];
        const Unit *after = army_find_unit(&world->armies[side], tower->id);
        lost += sight_tower_worth(sight, tower->health,
                                  tower->health - (after == NULL ? 0 : after->health));
    }
    return lost;
}

static void score_trial(PlaySearch *search, const Sight *sight) {
    const SimState *world = &search->world;
    const Side own = seat_side(sight->seat);
    const Outcome outcome = {
        .tower_loss = towers_lost(sight, world, own),
        .mine_left = army_worth(sight, world, own),
        .theirs_left = army_worth(sight, world, side_other(own)),
    };
    const Percent unopposed = UNOPPOSED_MOST - (UNOPPOSED_MOST - UNOPPOSED_LEAST) *
                                                   min_i32(sight->their_elixir, ANSWER_COST) /
                                                   ANSWER_COST;
    const Worth worth =
        outcome_worth(outcome) + towers_lost(sight, world, side_other(own)) * unopposed / WHOLE;
    Trial *trial = &search->trials[search->done++];
    search->progress = 0;
    if (trial->play.card == NULL) {
        search->unanswered = worth;
        search->pressed = sight->room > 0 && outcome.tower_loss >= PRESSING;
    } else {
        trial->play.gain =
            worth - search->unanswered - defence_price(sight, trial->play.card, trial->wait);
    }
}

// The first, which plays nothing, only while no other is done.
static const Trial *best_trial(const PlaySearch *search) {
    int32_t best = 0;
    for (int32_t i = 1; i < search->done; i++) {
        if (best == 0 || search->trials[i].play.gain > search->trials[best].play.gain) {
            best = i;
        }
    }
    return &search->trials[best];
}

// With the shortlist done, asks whether the best play could wait, and then shifts it about.
static void refine(PlaySearch *search, const Sight *sight, Rng *rng) {
    const Trial *best = best_trial(search);
    if (best->play.card == NULL || best->play.gain < HOPELESS) {
        return;
    }
    if (!search->tried_later && best->wait == 0) {
        search->tried_later = true;
        add_trial(search, sight, best->play, LATER);
    }
    const Distance shift = best->play.card->traits->unit == NULL ? SPELL_SHIFT : TROOP_SHIFT;
    for (int32_t attempt = 0; attempt < SHIFT_ATTEMPTS && search->done == search->count;
         attempt++) {
        Play play = best->play;
        play.place.x += rng_between(rng, -shift, shift);
        play.place.y += rng_between(rng, -shift, shift);
        add_trial(search, sight, play, play.card->short_for);
    }
}

// Returns the work done. `command` may be NULL.
static int32_t step(const Sight *sight, SimState *world, const Command *command) {
    CommandList commands;
    commands.count = 0;
    if (command != NULL) {
        command_list_add(&commands, *command);
    }
    sim_step(sight->rules, world, &commands, NULL);
    int32_t work = STEP_WORK;
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        work += world->armies[side].unit_count + world->armies[side].shot_count;
    }
    return work;
}

void search_work(PlaySearch *search, const Sight *sight, Rng *rng) {
    int32_t work = TICK_WORK;
    for (; search->root_in > 0 && work > 0; search->root_in--) {
        work -= step(sight, &search->root, NULL);
    }
    while (work > 0) {
        if (search->done == search->count) {
            refine(search, sight, rng);
        }
        if (search->done == search->count) {
            break;
        }
        const Trial *trial = &search->trials[search->done];
        if (search->progress == 0) {
            sim_copy(&search->world, &search->root);
        }
        const bool due = trial->play.card != NULL && search->progress == trial->wait;
        work -= step(sight, &search->world, due ? &trial->command : NULL);
        if (++search->progress == HORIZON) {
            score_trial(search, sight);
        }
    }
    search->spent += TICK_WORK - work;
}

bool search_finish(const PlaySearch *search, const Sight *sight, Rng *rng, Command *command) {
    // On a field so crowded that the shortlist's best were not all tried, a forecast does better.
    if (search->done <= min_i32(sight->hand_count, search->count - 1)) {
        const Play play = choose_by_forecast(sight, rng);
        return play.card != NULL && play_command(sight, play, command);
    }
    const Trial *best = best_trial(search);
    if (best->play.card != NULL && best->play.gain > 0) {
        *command = best->command;
        return best->wait == 0;
    }
    if (!search->has_attack || search->pressed) {
        return false;
    }
    *command = search->attack;
    return true;
}
