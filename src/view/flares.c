// From events to flares.
#include "memory.h"

enum {
    SPARE_FLARES = 64, // kept for deaths and blasts when a swarm's sparks would take them all
    GLYPH_ELIXIR = 0x2666,
    GLYPH_SHIELD = 0x25CA,
};

Extent step_extent(const Arena *arena, const Step *step) {
    if (step->size.x > 0) {
        return (Extent){.half = step_half_size(arena, step)};
    }
    return (Extent){.radius = step->kind == STEP_AREA ? step->distance : CELL};
}

static bool effect_has(const Effect *effect, StepKind kind) {
    return effect->summary.first[kind] != 0;
}

void flares_expire(View *view) {
    int32_t kept = 0;
    for (int32_t i = 0; i < view->flare_count; i++) {
        if (view_time(view) - view->flares[i].born < view->flares[i].life_ms) {
            view->flares[kept++] = view->flares[i];
        }
    }
    view->flare_count = kept;
}

static void add(View *view, const Event *event, Flare flare) {
    const bool matters =
        flare.kind == FLARE_BLAST || flare.kind == FLARE_DEATH || flare.kind == FLARE_COLLAPSE;
    if (view->flare_count < MAX_FLARES - (matters ? 0 : SPARE_FLARES)) {
        flare.side = event->side;
        flare.born = view_time(view);
        flare.seed = scatter(view->ticks, event->id) * FULL + scatter(event->at.x, event->at.y);
        flare.at = event->at;
        flare.to = event->to;
        view->flares[view->flare_count++] = flare;
    }
}

// Of the unit that an event names; a cell if it is gone.
static Extent unit_extent(const SimState *state, const Event *event) {
    const Unit *unit = army_find_unit(&state->armies[event->side], event->id);
    const Distance half = unit != NULL ? unit->derived.half : HALF_CELL;
    return (Extent){.half = {half, half}};
}

static void add_sign(View *view, const SimState *state, const Event *event, int32_t glyph,
                     Colour colour) {
    add(view, event,
        (Flare){.kind = FLARE_SIGN,
                .life_ms = 800,
                .subject = glyph,
                .colour = colour,
                .reach = unit_extent(state, event)});
}

static void note_area(View *view, const Arena *arena, const Event *event) {
    const Effect *effect = &view->rules->effects[event->subject];
    const EffectArt *art = &view->effects[event->subject];
    const bool repeats = effect->summary.pulses || effect_has(effect, STEP_HEAL);
    Flare flare = {.kind = repeats ? FLARE_PULSE : FLARE_BLAST,
                   .life_ms = repeats ? 900 : 450 + 4 * art->light,
                   .subject = event->subject,
                   .from_sky = event->card != NONE &&
                               view->rules->cards[event->card].on_cast == event->subject,
                   .reach = step_extent(arena, &effect->steps[event->amount])};
    add(view, event, flare);
    if (art->scorch) {
        flare.kind = FLARE_SCORCH;
        flare.life_ms = 6000;
        add(view, event, flare);
    }
}

// What travels is drawn from its shot, and a chain from its hops.
static void note_attack(View *view, const Event *event) {
    const int32_t attack = view->rules->units[event->subject].on_attack;
    if (attack == NONE || view->effects[attack].style == STYLE_BEAM) {
        return;
    }
    const Effect *effect = &view->rules->effects[attack];
    if (!effect_has(effect, STEP_HOME) && !effect_has(effect, STEP_FLY) &&
        !effect_has(effect, STEP_CHAIN)) {
        add(view, event, (Flare){.kind = FLARE_STRIKE, .life_ms = 200, .subject = attack});
    }
}

// An effect that only spawns has no area event, and would otherwise go unseen.
static void note_launch(View *view, const Event *event) {
    const Effect *effect = &view->rules->effects[event->subject];
    if (effect->step_count > 0 && effect->steps[0].kind == STEP_SPAWN) {
        add(view, event,
            (Flare){.kind = FLARE_BLAST,
                    .life_ms = 600,
                    .subject = event->subject,
                    .reach = {.radius = 3 * HALF_CELL}});
    }
}

static void note_death(View *view, const Event *event) {
    const UnitKind *kind = &view->rules->units[event->subject];
    const bool building = kind->body == BODY_BUILDING;
    const int32_t falling_ms = kind->tower != TOWER_NONE ? 1700 : 800;
    add(view, event,
        (Flare){.kind = building ? FLARE_COLLAPSE : FLARE_DEATH,
                .life_ms = building ? falling_ms : 600,
                .subject = event->subject});
}

void flares_note(View *view, const SimState *state, const Event *event) {
    switch (event->kind) {
    case EVENT_SPAWNED:
        add(view, event, (Flare){.kind = FLARE_DUST, .life_ms = 500, .subject = event->subject});
        break;
    case EVENT_ATTACKED:
        note_attack(view, event);
        break;
    case EVENT_LAUNCHED:
        note_launch(view, event);
        break;
    case EVENT_AREA:
        note_area(view, &view->rules->arenas[state->arena], event);
        break;
    case EVENT_CHAINED:
        add(view, event, (Flare){.kind = FLARE_STRIKE, .life_ms = 260, .subject = event->subject});
        break;
    case EVENT_DAMAGED:
        if (event->subject != NONE) {
            add(view, event,
                (Flare){.kind = FLARE_SPARKS,
                        .life_ms = 300,
                        .subject = event->subject,
                        .reach = unit_extent(state, event)});
        }
        break;
    case EVENT_HEALED:
        add_sign(view, state, event, '+', THEME_GOOD);
        break;
    case EVENT_SHIELD_LOST:
        add_sign(view, state, event, GLYPH_SHIELD, THEME_TEXT);
        break;
    case EVENT_KING_WOKE:
        add_sign(view, state, event, '!', THEME_GOLD);
        break;
    case EVENT_ELIXIR:
        add_sign(view, state, event, GLYPH_ELIXIR, THEME_ELIXIR);
        break;
    case EVENT_DIED:
        note_death(view, event);
        break;
    default:
        break;
    }
}
