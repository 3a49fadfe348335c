// A match for a scenario test: the shipped rules with some props added, and cheats allowed.
//
// The props are cards whose numbers never get tuned:
// - dummy, kite and hut: a ground troop, a flyer and a 2 x 2 building that do nothing
// - walker and heavy: harmless troops of mass 4 and 40 that walk at 1 cell a second
// - tap and doom: spells on one cell, of 100 damage and of enough to destroy anything
#ifndef TESTS_SIM_SCENE_H
#define TESTS_SIM_SCENE_H

#include "sim/sim.h"

enum {
    PROP_HEALTH = 50000,
    SECOND = TICKS_PER_SECOND
};

typedef struct {
    Rules rules; // its own copy, which a test may change
    SimState state;
    EventList events; // of the last step
    CommandList queued;
} Scene;

// A unit, for as long as it lives.
typedef struct {
    Side side;
    EntityId id;
} Actor;

// There is one scene at a time, and opening another ends it. Both seats hold the mode's first
// cards in order. `arena` may be NULL, and `extra`, more sections of rules, too.
Scene *scene_open_with(const char *mode, const char *arena, const char *extra);
Scene *scene_open(void);

// Royale with towers that do not shoot.
Scene *scene_open_quiet(const char *extra);
void scene_disarm_towers(Scene *scene);

int32_t scene_card(const Scene *scene, const char *id);
UnitKind *scene_kind(Scene *scene, const char *id);

// The first step of this kind in an effect such as "zap.cast".
const Step *scene_effect_step(const Scene *scene, const char *effect, StepKind kind);

// Queues a put, which must be legal. Returns the first unit that it will add.
Actor scene_queue(Scene *scene, Side side, const char *card, int32_t x, int32_t y);

// The same, and then one step.
Actor scene_put(Scene *scene, Side side, const char *card, int32_t x, int32_t y);

// Puts the card into the first slot of the hand, and says what playing it would give.
Refusal scene_try(Scene *scene, Side side, const char *card, int32_t x, int32_t y);

// Each step runs the queued commands, and checks that nobody stands where nobody can.
void scene_run(Scene *scene, Ticks ticks);

// Steps until there is an event of this kind about the actor, and returns how many steps it took.
// Fails after `limit`.
Ticks scene_run_until(Scene *scene, EventKind kind, Actor actor, Ticks limit);

// In the last step; NULL if there was none.
const Event *scene_event(const Scene *scene, EventKind kind, Actor actor);

const Unit *scene_unit(const Scene *scene, Actor actor); // NULL once it has died
Vec scene_where(const Scene *scene, Actor actor);        // world
int32_t scene_lost(const Scene *scene, Actor actor);     // health below the full; all if dead
int32_t scene_count(const Scene *scene, Side side, const char *kind);

// Royale's towers as their owner sees them.
Actor left_tower(Side side);
Actor right_tower(Side side);
Actor king_tower(Side side);

// The next unit of the same side.
Actor actor_after(Actor actor, int32_t count);

void freeze_for_good(Unit *unit);

// Fails if a ground troop is in water, a wall or a building, or any unit is outside the arena.
void assert_nobody_trespasses(const Rules *rules, const SimState *state);

#endif
