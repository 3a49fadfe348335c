// Scenes for sweeps over every troop and every arena of the rules.
#ifndef TESTS_SIM_SWEEP_H
#define TESTS_SIM_SWEEP_H

#include "base/rng.h"
#include "sim/scene.h"
#include "support/sanitized.h"

// The sanitizers look for faults of memory, which a sample of the cells shows as well as all.
enum {
    SWEEP_STRIDE = SANITIZED ? 11 : 1
};

enum {
    SWEEP_PATIENCE = 60 * SECOND // for anything that a troop should get done
};

// Opens an arena in the first mode that has it, with towers that do not shoot, and with the props
// as cards of that mode.
Scene *sweep_open(const char *arena);

// Goes back to tick 0 of the scene that sweep_open gave, and keeps any change to its rules.
void sweep_restart(Scene *scene);

Arena *sweep_arena(Scene *scene);

// True for a troop card of the scene's mode that attacks. Such a card then places one troop, which
// runs no timer.
bool sweep_take_troop(Scene *scene, int32_t card);

// Puts a card and steps once, or returns false if that is refused.
bool sweep_put(Scene *scene, Side side, int32_t card, Cell cell);

// The same on a random cell of `area` that takes it, which it returns.
Cell sweep_put_within(Scene *scene, Side side, int32_t card, CellRect area, Rng *rng);

// Without the scene's check of every position, which the other sweeps make.
void sweep_step(Scene *scene);

UnitKind *sweep_troop_of(Scene *scene, int32_t card);

Actor sweep_last_put(const Scene *scene, Side side);

Cell sweep_cell_under(Vec world);

// Restarts the scene after a change to its map.
void sweep_rebuild(Scene *scene);

// How far forward a unit is, and the ticks that it takes to get as far as `line`.
Distance sweep_progress(Scene *scene, const Unit *unit);
Ticks sweep_walk_to(Scene *scene, const Unit *unit, Distance line);

void sweep_destroy(Scene *scene, Actor building);

typedef void Trial(Scene *scene, int32_t card, Rng *rng, int32_t round);

// Runs `trial` from tick 0, `rounds` times for each troop of an arena.
void sweep_troops(const char *arena, int32_t rounds, Trial *trial);

// The same in every arena, and in those of full size that are played upwards.
void sweep_every_arena(int32_t rounds, Trial *trial);
void sweep_upright_arenas(int32_t rounds, Trial *trial);
bool arena_is_upright(const Arena *arena);

#endif
