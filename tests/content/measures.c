#include "content/measures.h"

#include <string.h>

#include "content/figures.h"
#include "support/shipped.h"
#include "support/testing.h"

enum {
    ONE = 1000,
    NEAR = CELL / 10, // a gap within every melee range
    HAIR = CELL / 25, // on either side of an edge
    SETTLED = 10 * SECOND,
};

static const Vec LANDING = {TRIAL_X * CELL + HALF_CELL, TRIAL_Y *CELL + HALF_CELL};

static bool near(int32_t measured, int32_t claimed, int32_t slack) {
    return abs_i32(measured - claimed) <= slack;
}

static bool is_whole(int32_t measured, const Claim *claim) {
    return near(measured * ONE, claim->numbers[0], 0);
}

// To a tick, since a time's first and last ticks can be counted either way.
static bool is_time(Ticks measured, int32_t claimed) {
    return near(measured * ONE / SECOND, claimed, ONE / SECOND + 1);
}

static int32_t count_of(const Trial *trial, EventKind kind) {
    int32_t count = 0;
    while (trial_find(trial, kind, count) != NONE) {
        count++;
    }
    return count;
}

// A gap at which the hook goes off.
static Distance fitting_gap(const Trial *trial) {
    if (trial->hook == HOOK_SPECIAL) {
        return trial->kind->special_min_range + NEAR;
    }
    return trial->kind == NULL ? -NEAR : trial->kind->min_range + NEAR;
}

static Trial *set_off(const Claim *claim, const char *victim) {
    Trial *trial = trial_open(claim->card, claim->hook);
    if (victim == NULL) {
        victim = trial->kind != NULL && trial->kind->targets == REACH_BUILDINGS ? "hut" : "dummy";
    }
    trial_place(trial, victim, fitting_gap(trial));
    trial_trigger(trial);
    return trial;
}

static Trial *played_out(const Claim *claim, const char *victim) {
    Trial *trial = set_off(claim, victim);
    trial_run(trial, SETTLED);
    return trial;
}

static Trial *alone(const Claim *claim, Hook hook) {
    Trial *trial = trial_open(claim->card, hook);
    trial_place(trial, NULL, 0);
    return trial;
}

// ---- The body

bool measure_count(const Claim *claim) {
    Trial *trial = trial_open(claim->card, claim->hook == HOOK_DEATH ? HOOK_DEATH : HOOK_CAST);
    trial_place(trial, NULL, 0);
    trial_trigger(trial);
    trial_run(trial, SETTLED);
    return is_whole(count_of(trial, EVENT_SPAWNED), claim);
}

bool measure_health(const Claim *claim) {
    const Trial *trial = alone(claim, HOOK_ATTACK);
    const int32_t health = trial_unit(trial, trial->subject)->health;
    // A building has begun to decay.
    return near(health * ONE, claim->numbers[0], trial->kind->lifetime > 0 ? 2 * ONE : 0);
}

bool measure_armour(const Claim *claim) {
    const Trial *trial = alone(claim, HOOK_ATTACK);
    scene_put(trial->scene, SIDE_RED, "tap", TRIAL_X, TRIAL_Y);
    return is_whole(100 - scene_lost(trial->scene, trial->subject), claim);
}

static Trial *free_to_walk(const Claim *claim) {
    Trial *trial = trial_open(claim->card, HOOK_ATTACK);
    trial->kind->speed = shipped_rules()->units[trial->kind - trial->scene->rules.units].speed;
    return trial;
}

bool measure_speed(const Claim *claim) {
    Trial *trial = free_to_walk(claim);
    trial_place(trial, NULL, 0);
    trial_await(trial, EVENT_DEPLOYED);
    trial_run(trial, 2 * SECOND / 3);
    const Vec from = scene_where(trial->scene, trial->subject);
    trial_run(trial, SECOND / 2);
    const Distance walked = vec_length(vec_sub(scene_where(trial->scene, trial->subject), from));
    return near(2 * walked, claim->numbers[0], claim->numbers[0] / 30);
}

bool measure_age(const Claim *claim) {
    Trial *trial = alone(claim, HOOK_ATTACK);
    return is_time(trial->times[trial_await(trial, (EventKind)claim->detail)], claim->numbers[0]);
}

// ---- Attacks

static int32_t damage_to(const Claim *claim, const char *victim) {
    const Trial *trial = played_out(claim, victim);
    return scene_lost(trial->scene, trial->victim);
}

bool measure_damage(const Claim *claim) {
    return is_whole(damage_to(claim, NULL), claim);
}

bool measure_tower_damage(const Claim *claim) {
    Trial *trial = alone(claim, claim->hook);
    const Actor tower = left_tower(SIDE_RED);
    trial_move(trial, trial->subject,
               vec_add(scene_where(trial->scene, tower), (Vec){0, 2 * CELL + NEAR}));
    trial_run(trial, SETTLED);
    return is_whole(scene_lost(trial->scene, tower), claim);
}

bool measure_hits(const Claim *claim) {
    const uint32_t hurt = (damage_to(claim, "dummy") > 0 ? REACH_GROUND : 0U) |
                          (damage_to(claim, "kite") > 0 ? REACH_AIR : 0U) |
                          (damage_to(claim, "hut") > 0 ? REACH_BUILDINGS : 0U);
    return strcmp(reach_name((Reach)hurt), claim->text) == 0;
}

static Trial *fought_out(const Claim *claim) {
    Trial *trial = set_off(claim, NULL);
    trial->repeats = true;
    trial_run(trial, 2 * SETTLED);
    return trial;
}

static Ticks reload_of(const Claim *claim) {
    const Trial *trial = fought_out(claim);
    assert_int_not_equal(trial_find(trial, EVENT_ATTACKED, 2), NONE);
    return trial->times[trial_find(trial, EVENT_ATTACKED, 2)] -
           trial->times[trial_find(trial, EVENT_ATTACKED, 1)];
}

bool measure_reload(const Claim *claim) {
    return near(reload_of(claim) * ONE / SECOND, claim->numbers[0], 5);
}

bool measure_dps(const Claim *claim) {
    const int32_t damage = damage_to(claim, NULL);
    return is_whole(divide_rounded(damage * SECOND, reload_of(claim)), claim);
}

bool measure_charge(const Claim *claim) {
    const int32_t plain = damage_to(claim, NULL);
    Trial *trial = free_to_walk(claim);
    trial_place(trial, "hut", 5 * CELL);
    trial_run(trial, SETTLED);
    return near(scene_lost(trial->scene, trial->victim) * ONE / plain, claim->numbers[0], 0);
}

bool measure_ramp(const Claim *claim) {
    const Trial *trial = fought_out(claim);
    const int32_t last = trial_find(trial, EVENT_DAMAGED, count_of(trial, EVENT_DAMAGED) - 1);
    return near(trial->events[last].amount * ONE /
                    trial->events[trial_find(trial, EVENT_DAMAGED, 0)].amount,
                claim->numbers[0], 0);
}

static bool strikes_at(const Claim *claim, Distance gap) {
    Trial *trial = trial_open(claim->card, claim->hook);
    trial_place(trial, trial->kind->targets == REACH_BUILDINGS ? "hut" : "dummy", gap);
    trial_run(trial, SETTLED / 2);
    return trial_find(trial, claim->hook == HOOK_SPECIAL ? EVENT_SPECIAL : EVENT_ATTACKED, 0) !=
           NONE;
}

// "melee", "5" or "3-6".
bool measure_range(const Claim *claim) {
    if (strcmp(claim->text, "melee") == 0) {
        return strikes_at(claim, NEAR) && !strikes_at(claim, CELL);
    }
    const Distance least = claim->numbers[1] > 0 ? claim->numbers[0] : 0;
    const Distance most = max_i32(claim->numbers[0], claim->numbers[1]);
    return strikes_at(claim, most - HAIR) && !strikes_at(claim, most + HAIR) &&
           strikes_at(claim, least + HAIR) && (least == 0 || !strikes_at(claim, least - HAIR));
}

bool measure_fading(const Claim *claim) {
    Trial *trial = set_off(claim, NULL);
    const Ticks struck = trial->times[trial_await(trial, EVENT_ATTACKED)];
    trial_run(trial, SETTLED);
    const int32_t last = trial_find(trial, EVENT_COVER, count_of(trial, EVENT_COVER) - 1);
    return trial->events[last].amount == COVER_CLOAKED &&
           is_time(trial->times[last] - struck, claim->numbers[0]);
}

// ---- Areas

// Whether the tick of the hook's first area has more to tell with a hurt knight at this gap from
// its centre. The tick is found first, and then played again with the knight moved there.
static bool touches(const Claim *claim, Side side, Vec way, Distance gap) {
    static SimState before;
    Trial *trial = trial_open(claim->card, claim->hook);
    Scene *scene = trial->scene;
    scene_kind(scene, "knight")->speed = 0;
    scene_kind(scene, "knight")->targets = REACH_GROUND;
    const Actor knight = scene_put(scene, side, "knight", 0, 29);
    trial_unit(trial, knight)->health /= 2;
    trial_place(trial, "dummy", fitting_gap(trial));
    trial_trigger(trial);
    CommandList queued = {0};
    while (trial_find(trial, EVENT_AREA, 0) == NONE && scene->state.tick < SETTLED) {
        sim_copy(&before, &scene->state);
        queued = scene->queued;
        trial->repeats = true;
        trial_run(trial, 1);
    }
    const Vec centre = trial->events[trial_await(trial, EVENT_AREA)].at;
    const int32_t told = scene->events.count;
    sim_copy(&scene->state, &before);
    scene->queued = queued;
    const Distance away = gap + HALF_CELL;
    trial_move(trial, knight, vec_add(centre, (Vec){way.x * away, way.y * away}));
    trial_run(trial, 1);
    return scene->events.count > told;
}

static bool edge_is_at(const Claim *claim, Vec way, Distance edge) {
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        if (touches(claim, side, way, edge - HAIR) && !touches(claim, side, way, edge + HAIR)) {
            return true;
        }
    }
    return false;
}

// A radius, or "3x3".
bool measure_edge(const Claim *claim) {
    const bool round = claim->numbers[1] == 0;
    return edge_is_at(claim, (Vec){1, 0}, round ? claim->numbers[0] : claim->numbers[0] / 2) &&
           edge_is_at(claim, (Vec){0, 1}, round ? claim->numbers[0] : claim->numbers[1] / 2);
}

static bool rolls_over(const Claim *claim, Distance gap) {
    Trial *trial = trial_open(claim->card, claim->hook);
    trial_place(trial, "dummy", gap);
    trial_trigger(trial);
    trial_run(trial, SECOND);
    return scene_lost(trial->scene, trial->victim) > 0;
}

bool measure_width(const Claim *claim) {
    return rolls_over(claim, claim->numbers[0] / 2 - HAIR) &&
           !rolls_over(claim, claim->numbers[0] / 2 + HAIR);
}

bool measure_roll(const Claim *claim) {
    Trial *trial = set_off(claim, NULL);
    const Army *army = &trial->scene->state.armies[SIDE_BLUE];
    const Vec start = arena_from_world(&trial->scene->rules.arenas[trial->scene->state.arena],
                                       SIDE_BLUE, LANDING);
    Distance rolled = 0;
    for (trial_run(trial, 1); army->shot_count > 0; trial_run(trial, 1)) {
        rolled = vec_length(vec_sub(army->shots[0].position, start));
    }
    return near(rolled, claim->numbers[0], CELL / 4); // its last tick is not seen
}

static Trial *raised(const Claim *claim, int32_t souls) {
    Trial *trial = alone(claim, claim->hook);
    trial_trigger(trial);
    if (trial->kind != NULL) {
        trial_unit(trial, trial->subject)->souls = souls;
    }
    trial_run(trial, SETTLED);
    return trial;
}

// Spawns land on whole cells.
bool measure_spread(const Claim *claim) {
    const Trial *trial = raised(claim, 12);
    Distance farthest = 0;
    for (int32_t n = 0; trial_find(trial, EVENT_SPAWNED, n) != NONE; n++) {
        const Vec at = trial->events[trial_find(trial, EVENT_SPAWNED, n)].at;
        farthest = max_i32(farthest, vec_length(vec_sub(at, LANDING)));
    }
    return near(farthest, claim->numbers[0], 3 * CELL / 4);
}

// Of one impulse. `detail` is the victim's gap from a spell's centre.
bool measure_slide(const Claim *claim) {
    Trial *trial = trial_open(claim->card, claim->hook);
    Scene *scene = trial->scene;
    trial_place(trial, "dummy", trial->kind != NULL ? fitting_gap(trial) : claim->detail);
    const Vec from = scene_where(scene, trial->victim);
    trial_trigger(trial);
    trial_await(trial, EVENT_DAMAGED);
    command_list_add(&scene->queued, (Command){.kind = COMMAND_CLEAR, .seat = SIDE_BLUE});
    trial_run(trial, 2 * SECOND);
    return near(vec_length(vec_sub(scene_where(scene, trial->victim), from)), claim->numbers[0],
                CELL / 10);
}

bool measure_victims(const Claim *claim) {
    Trial *trial = trial_open(claim->card, claim->hook);
    for (int32_t i = 0; i < 9; i++) {
        scene_put(trial->scene, SIDE_RED, "dummy", TRIAL_X + 1 + i % 3, TRIAL_Y - 1 + i / 3);
    }
    trial_place(trial, NULL, 0);
    trial_trigger(trial);
    trial_run(trial, SETTLED);
    return is_whole(count_of(trial, EVENT_DAMAGED), claim);
}

// ---- What lasts

// With a friend to help, and a foe that could fight back.
static Trial *in_company(const Claim *claim) {
    Trial *trial = trial_open(claim->card, claim->hook);
    scene_kind(trial->scene, "knight")->speed = 0;
    scene_kind(trial->scene, "knight")->targets = REACH_GROUND;
    if (claim->hook != HOOK_ATTACK && claim->hook != HOOK_SPECIAL) {
        const Actor friend = scene_put(trial->scene, SIDE_BLUE, "dummy", TRIAL_X - 2, TRIAL_Y);
        trial_unit(trial, friend)->health /= 2;
    }
    trial_place(trial, claim->hook == HOOK_ABILITY ? "knight" : "dummy",
                claim->hook == HOOK_ABILITY ? 2 * CELL : fitting_gap(trial));
    trial_trigger(trial);
    trial_run(trial, 2 * SETTLED);
    return trial;
}

bool measure_status_time(const Claim *claim) {
    return is_time(in_company(claim)->status_ticks[claim->detail], claim->numbers[0]);
}

// "35%" or "35%, 2 s".
bool measure_status(const Claim *claim) {
    const Trial *trial = in_company(claim);
    return is_whole(trial->strengths[claim->detail], claim) &&
           (claim->numbers[1] == 0 ||
            is_time(trial->status_ticks[claim->detail], claim->numbers[1]));
}

bool measure_lasts(const Claim *claim) {
    Trial *trial = alone(claim, HOOK_CAST);
    trial_trigger(trial);
    trial_run(trial, 2 * SETTLED);
    const Ticks pulse = trial->times[trial_find(trial, EVENT_AREA, 1)] -
                        trial->times[trial_find(trial, EVENT_AREA, 0)];
    return is_time(pulse * count_of(trial, EVENT_AREA), claim->numbers[0]);
}

bool measure_ice(const Claim *claim) {
    Trial *trial = alone(claim, claim->hook);
    scene_put(trial->scene, SIDE_BLUE, claim->card, TRIAL_X, 15);
    Ticks frozen = 0;
    for (; grid_has(&trial->scene->state.armies[SIDE_BLUE].derived.ice, (Cell){TRIAL_X, 15});
         frozen++) {
        trial_run(trial, 1);
    }
    return is_time(frozen, claim->numbers[0]);
}

bool measure_copy(const Claim *claim) {
    Trial *trial = in_company(claim);
    const Actor copy = {SIDE_BLUE, trial->events[trial_await(trial, EVENT_SPAWNED)].id};
    return is_whole(trial_unit(trial, copy)->health, claim);
}

// Of the first time that a timer goes off.
bool measure_amount(const Claim *claim) {
    Trial *trial = in_company(claim);
    if (claim->detail != EVENT_SPAWNED) {
        const int32_t amount = trial->events[trial_await(trial, (EventKind)claim->detail)].amount;
        return near(claim->detail == EVENT_ELIXIR ? amount : amount * ONE, claim->numbers[0], 0);
    }
    // The first spawn is the subject itself.
    const Ticks first = trial->times[trial_find(trial, EVENT_SPAWNED, 1)];
    int32_t count = 0;
    for (int32_t i = 0; i < trial->count; i++) {
        count += trial->events[i].kind == EVENT_SPAWNED && trial->times[i] == first;
    }
    return is_whole(count, claim);
}

bool measure_every(const Claim *claim) {
    const Trial *trial = in_company(claim);
    Ticks times[3] = {0};
    int32_t found = 0;
    for (int32_t i = 0; i < trial->count && found < COUNT_OF(times); i++) {
        const EventKind kind = trial->events[i].kind;
        if ((kind == EVENT_SPAWNED || kind == EVENT_AREA || kind == EVENT_ELIXIR) &&
            (found == 0 || trial->times[i] > times[found - 1])) {
            times[found++] = trial->times[i];
        }
    }
    return is_time(times[2] - times[1], claim->numbers[0]);
}

// ---- Champions and echoes

static int32_t souls_after(const Claim *claim, int32_t deaths, Distance gap) {
    Trial *trial = alone(claim, HOOK_ABILITY);
    trial_await(trial, EVENT_DEPLOYED);
    const Vec place = {LANDING.x + trial->kind->size * HALF_CELL + gap + HALF_CELL, LANDING.y};
    for (int32_t i = 0; i < deaths; i++) {
        trial_move(trial, scene_put(trial->scene, SIDE_RED, "dummy", 26, 17), place);
        scene_put(trial->scene, SIDE_BLUE, "doom", place.x / CELL, TRIAL_Y);
    }
    return trial_unit(trial, trial->subject)->souls;
}

bool measure_souls(const Claim *claim) {
    return is_whole(souls_after(claim, MAX_FORMATION + 1, CELL), claim);
}

bool measure_soul_range(const Claim *claim) {
    return souls_after(claim, 1, claim->numbers[0] - HAIR) == 1 &&
           souls_after(claim, 1, claim->numbers[0] + HAIR) == 0;
}

bool measure_raise(const Claim *claim) {
    return near(count_of(raised(claim, 5), EVENT_SPAWNED) * ONE, 5 * claim->numbers[0], 0);
}

// A tick's income is a small part of a point.
static bool step_costs(Trial *trial, int32_t claimed) {
    const Seat *seat = &trial->scene->state.seats[SIDE_BLUE];
    const int32_t before = seat->elixir;
    trial_run(trial, 1);
    return near(before - seat->elixir, claimed, ELIXIR / 20);
}

bool measure_ability_cost(const Claim *claim) {
    return step_costs(set_off(claim, NULL), claim->numbers[0]);
}

bool measure_cooldown(const Claim *claim) {
    Trial *trial = set_off(claim, NULL);
    const Command again = {.kind = COMMAND_ABILITY, .seat = SIDE_BLUE};
    Ticks waited = 0;
    do {
        trial_run(trial, 1);
    } while (++waited < MAX_DURATION &&
             sim_check(&trial->scene->rules, &trial->scene->state, &again) != REFUSAL_NONE);
    return is_time(waited, claim->numbers[0]);
}

bool measure_echo(const Claim *claim) {
    Trial *trial = alone(claim, HOOK_CAST);
    Scene *scene = trial->scene;
    scene_put(scene, SIDE_BLUE, "knight", TRIAL_X, TRIAL_Y);
    assert_int_equal(scene_try(scene, SIDE_BLUE, claim->card, TRIAL_X, TRIAL_Y), REFUSAL_NONE);
    command_list_add(&scene->queued, (Command){COMMAND_PLAY, SIDE_BLUE,
                                               .play = {scene->state.seats[SIDE_BLUE].order[0],
                                                        {TRIAL_X, TRIAL_Y}}});
    return step_costs(trial, scene->rules.cards[scene_card(scene, "knight")].cost * ELIXIR +
                                 claim->numbers[0]);
}
