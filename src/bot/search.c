#include "search.h"

#include <stdlib.h>

#include "aim.h"
#include "forecast.h"
#include "tactics.h"

enum {
    MAX_TRIALS = 96,
    SPOTS_A_CARD = 4,
    STEP_WORK = 8, // what a step costs on an empty field, in units
    PATIENCE = 3 * TICKS_PER_SECOND,
};

typedef struct {
    Play play;
    Command command;
    Ticks wait;
} Trial;

struct Search {
    int32_t count;
    int32_t done;
    Ticks progress;           // of the trial under way
    Trial trials[MAX_TRIALS]; // the first plays nothing
    Worth unanswered;
    Worth danger;
    bool tried_later;
    bool has_fallback;
    Command fallback;
    Ticks root_in;
    SimState root; // on the tick that the play would land
    SimState world;
};

Search *search_create(void) {
    return malloc(sizeof(Search));
}

void search_destroy(Search *search) {
    free(search);
}

static void add_trial(Search *search, const Sight *sight, Play play, Ticks wait) {
    Trial trial = {.play = play, .wait = wait};
    if (search->count == MAX_TRIALS || !play_command(sight, play, &trial.command)) {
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

static Worth sketch_worth(Outcome outcome) {
    return outcome.mine_left * K[0] / WHOLE - outcome.theirs_left * K[1] / WHOLE -
           outcome.tower_loss * K[2] / WHOLE;
}

static void rank(Play best[SPOTS_A_CARD], Play play) {
    for (int32_t i = 0; i < SPOTS_A_CARD; i++) {
        if (best[i].card == NULL || play.gain > best[i].gain) {
            const Play lower = best[i];
            best[i] = play;
            play = lower;
            if (play.card == NULL) {
                return;
            }
        }
    }
}

static void shortlist(const Sight *sight, const Fight *fight, const Piece *threat,
                      const HandCard *card, Rng *rng, Play best[SPOTS_A_CARD]) {
    const CardTraits *traits = card->traits;
    if (traits->role == ROLE_BOOST) {
        best[0] = (Play){card, threat->at, 0};
        return;
    }
    if (traits->unit == NULL) {
        const Aim near = aim_best(sight, &traits->cast, threat->at, 6 * CELL);
        const Aim far = aim_best(sight, &traits->cast, threat->at, MAX_DISTANCE);
        best[0] = near.worth > 0 ? (Play){card, near.place, 0} : NO_PLAY;
        best[1] = far.worth > 0 ? (Play){card, far.place, 0} : NO_PLAY;
        return;
    }
    const Vec ahead = spot_at_home(sight, vec_add(threat->at, threat->velocity));
    const Distance inwards = ahead.x > 0 ? -1 : 1;
    for (int32_t i = 0; i < 16; i++) {
        const Distance aside = (i % 4) * 2500 - 1500 + rng_below(rng, 2000);
        const Distance back = (i / 4) * 2500 - 1500 + rng_below(rng, 2000);
        const Vec place = spot_at_home(sight, (Vec){ahead.x + inwards * aside, ahead.y - back});
        Fight trial = *fight;
        forecast_add(sight, traits, place, card->short_for, &trial);
        rank(best, (Play){card, place, sketch_worth(forecast_run(sight, &trial))});
    }
}

bool search_begin(Search *search, const Sight *sight, Rng *rng) {
    const Piece *threat = play_threat(sight, K[48], NULL);
    if (threat == NULL || spell_to_finish(sight).card != NULL) {
        return false;
    }
    Fight fight;
    forecast_gather(sight, threat->at, &fight);
    Fight trial = fight;
    Outcome outcome = forecast_run(sight, &trial);
    if (outcome.tower_loss + outcome.theirs_left + (K[52] ? sight->theirs.worth / K[52] : 0) <
        K[49]) {
        threat = play_threat(sight, K[48], threat);
        if (threat == NULL) {
            return false;
        }
        forecast_gather(sight, threat->at, &fight);
    }
    Play best[MAX_HAND][SPOTS_A_CARD] = {{{0}}};
    bool affordable = false;
    for (int32_t i = 0; i < sight->hand_count; i++) {
        affordable = affordable || sight->hand[i].short_for == 0;
    }
    if (!affordable) {
        return false;
    }
    for (int32_t i = 0; i < sight->hand_count; i++) {
        if (sight->hand[i].short_for <= PATIENCE) {
            shortlist(sight, &fight, threat, &sight->hand[i], rng, best[i]);
        }
    }
    search->trials[0] = (Trial){.play = NO_PLAY};
    search->count = 1;
    for (int32_t spot = 0; spot < SPOTS_A_CARD; spot++) {
        for (int32_t i = 0; i < sight->hand_count; i++) {
            if (best[i][spot].card != NULL) {
                add_trial(search, sight, best[i][spot], sight->hand[i].short_for);
            }
        }
    }
    const Play attack = choose_attack(sight);
    search->has_fallback = attack.card != NULL && play_command(sight, attack, &search->fallback);
    search->done = 0;
    search->progress = 0;
    search->tried_later = false;
    search->root_in = sight->lead;
    sim_copy(&search->root, &sight->known);
    return true;
}

static Worth troops_worth(const Sight *sight, const SimState *world, Side side) {
    const Army *army = &world->armies[side];
    Worth worth = 0;
    for (int32_t i = 0; i < army->unit_count; i++) {
        const Unit *unit = &army->units[i];
        const UnitTraits *traits = &sight->traits->units[unit->kind];
        if (traits->kind->tower == TOWER_NONE) {
            const int32_t health = unit->health + status_strength(unit->shields, world->tick);
            Worth left = scale_i32(traits->worth, min_i32(health, traits->health) + traits->legacy,
                                   traits->health + traits->legacy);
            left += (traits->worth - left) * K[53] / WHOLE;
            worth +=
                traits->body == REACH_BUILDINGS && side == seat_side(sight->seat) && !traits->earns
                    ? left * 2 / 3
                    : left;
        }
    }
    return worth;
}

static Worth towers_lost(const Sight *sight, const SimState *world, Side side) {
    const Army *before = &sight->known.armies[side];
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

static Worth judge(const Sight *sight, const SimState *world) {
    const Side own = seat_side(sight->seat);
    const Side enemy = side_other(own);
    return (troops_worth(sight, world, own) * K[40] - troops_worth(sight, world, enemy) * K[41] -
            towers_lost(sight, world, own) * K[42] + towers_lost(sight, world, enemy) * K[43]) /
           WHOLE;
}

static int32_t best_trial(const Search *search) {
    int32_t best = 0;
    for (int32_t i = 1; i < search->done; i++) {
        if (best == 0 || search->trials[i].play.gain > search->trials[best].play.gain) {
            best = i;
        }
    }
    return best;
}

// With the shortlist done, asks whether the best play could wait, and then shifts it about.
static void refine(Search *search, const Sight *sight, Rng *rng) {
    const Trial best = search->trials[best_trial(search)];
    if (best.play.card == NULL || best.play.gain < -K[54] - 1500) {
        return;
    }
    if (!search->tried_later && best.wait == 0 && K[50] > 0) {
        search->tried_later = true;
        add_trial(search, sight, best.play, K[50]);
    }
    for (int32_t attempt = 0; attempt < 4 && search->done == search->count; attempt++) {
        const Distance reach = best.play.card->traits->unit == NULL ? 1200 : 2400;
        Play play = best.play;
        play.place.x += rng_between(rng, -reach, reach);
        play.place.y += rng_between(rng, -reach, reach);
        add_trial(search, sight, play, play.card->short_for);
    }
}

static void score_trial(Search *search, const Sight *sight) {
    Trial *trial = &search->trials[search->done++];
    const Worth worth = judge(sight, &search->world);
    search->progress = 0;
    if (trial->play.card == NULL) {
        search->unanswered = worth;
        search->danger =
            sight->room > 0 ? towers_lost(sight, &search->world, seat_side(sight->seat)) : 0;
        return;
    }
    const HandCard *card = trial->play.card;
    const Worth price = card->traits->cost * (sight->room < ELIXIR ? K[45] : K[44]) / WHOLE;
    trial->play.gain =
        worth - search->unanswered - price + attack_staleness(card) / 2 - trial->wait * K[55];
}

static int32_t step(const Sight *sight, SimState *world, const Command *command) {
    CommandList commands;
    commands.count = 0;
    if (command != NULL) {
        command_list_add(&commands, *command);
    }
    sim_step(sight->rules, world, &commands, NULL);
    return STEP_WORK + world->armies[SIDE_BLUE].unit_count + world->armies[SIDE_RED].unit_count;
}

void search_work(Search *search, const Sight *sight, Rng *rng) {
    int32_t work = K[51];
    for (; search->root_in > 0 && work > 0; search->root_in--) {
        work -= step(sight, &search->root, NULL);
    }
    while (work > 0) {
        if (search->done == search->count) {
            refine(search, sight, rng);
        }
        if (search->done == search->count) {
            return;
        }
        const Trial *trial = &search->trials[search->done];
        if (search->progress == 0) {
            sim_copy(&search->world, &search->root);
        }
        const bool due = trial->play.card != NULL && search->progress == trial->wait;
        work -= step(sight, &search->world, due ? &trial->command : NULL);
        if (++search->progress == K[46]) {
            score_trial(search, sight);
        }
    }
}

bool search_finish(const Search *search, Command *command) {
    const Trial *best = &search->trials[best_trial(search)];
    if (best->play.card != NULL && best->play.gain > 0) {
        *command = best->command;
        return best->wait == 0;
    }
    *command = search->fallback;
    return search->has_fallback && search->done > 0 && search->danger < 2 * ELIXIR;
}
