// From events to flares.
#include <string.h>

#include "base/utf8.h"
#include "memory.h"

enum {
    SPARE_FLARES = 64,    // kept for deaths and blasts when a swarm's sparks would take them all
    NAME_EVERY_MS = 7000, // so that what acts on every blow does not cover the field in words
    MOST_NAMES = 4,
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
    const bool matters = flare.kind == FLARE_BLAST || flare.kind == FLARE_DEATH ||
                         flare.kind == FLARE_COLLAPSE || flare.kind == FLARE_BOLT ||
                         flare.kind == FLARE_CALL || flare.kind == FLARE_NAME;
    if (view->flare_count < MAX_FLARES - (matters ? 0 : SPARE_FLARES)) {
        flare.side = event->side;
        flare.born = view_time(view);
        flare.seed = scatter(view->ticks, event->id) * FULL + scatter(event->at.x, event->at.y);
        flare.id = event->id;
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

static void add_glyph(View *view, const SimState *state, const Event *event, int32_t glyph,
                      Colour colour) {
    add(view, event,
        (Flare){.kind = FLARE_GLYPH,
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

static bool effect_dashes(const Effect *effect) {
    return effect_has(effect, STEP_DASH) || effect_has(effect, STEP_RAMPAGE);
}

// What travels is drawn from its shot or its source, and a chain from its hops.
static void note_attack(View *view, const Event *event, int32_t attack) {
    if (attack == NONE || view->effects[attack].style == STYLE_BEAM) {
        return;
    }
    const Effect *effect = &view->rules->effects[attack];
    if (!effect_has(effect, STEP_HOME) && !effect_has(effect, STEP_FLY) &&
        !effect_has(effect, STEP_CHAIN) && !effect_has(effect, STEP_LEAP) &&
        !effect_dashes(effect)) {
        add(view, event, (Flare){.kind = FLARE_STRIKE, .life_ms = 200, .subject = attack});
    }
}

static void add_figure(View *view, const SimState *state, const Event *event) {
    Flare figure;
    if (damage_note(view, state, event, &figure)) {
        const Event placed = {
            .side = event->side, .id = event->id, .at = event->at, .to = figure.to};
        add(view, &placed, figure);
    }
}

static void note_damage(View *view, const SimState *state, const Event *event) {
    if (event->subject == NONE) {
        return;
    }
    add(view, event,
        (Flare){.kind = FLARE_SPARKS,
                .life_ms = 300,
                .subject = event->subject,
                .reach = unit_extent(state, event)});
    add_figure(view, state, event);
    if (effect_dashes(&view->rules->effects[event->subject])) {
        const Event blow = {.side = side_other(event->side), .at = event->to, .to = event->at};
        add(view, &blow, (Flare){.kind = FLARE_STRIKE, .life_ms = 260, .subject = event->subject});
    }
}

// A dash is over in a few frames, so its wake stays a little longer.
static void note_landing(View *view, const Event *event) {
    const Track *track = tracks_find_unit(&view->tracks[event->side], event->id);
    add(view, event, (Flare){.kind = FLARE_DUST, .life_ms = 400, .subject = event->subject});
    if (track != NULL && track->carried_by == ACTIVITY_DASHING) {
        Event dash = *event;
        dash.to = track->departure;
        add(view, &dash, (Flare){.kind = FLARE_GHOSTS, .life_ms = 400, .subject = event->subject});
    }
}

static void add_puff(View *view, const Event *event, int32_t effect) {
    add(view, event,
        (Flare){.kind = FLARE_BLAST,
                .life_ms = 600,
                .subject = effect,
                .reach = {.radius = 3 * HALF_CELL}});
}

// An ability or an echo.
static void note_call(View *view, const Event *event, int32_t effect) {
    add(view, event, (Flare){.kind = FLARE_CALL, .life_ms = 1200, .subject = event->card});
    if (effect_zone(view->rules, effect, 0) == NULL) {
        add_puff(view, event, effect);
    }
}

static void note_ford(View *view, const Arena *arena, const Event *event) {
    const Step *ford = effect_find(view->rules, event->subject, STEP_FORD);
    add(view, event,
        (Flare){.kind = FLARE_PULSE,
                .life_ms = 700,
                .subject = event->subject,
                .reach = step_extent(arena, ford)});
}

// An effect that only spawns has no area event, and would otherwise go unseen.
static void note_launch(View *view, const Event *event) {
    const Effect *effect = &view->rules->effects[event->subject];
    if (effect->step_count > 0 && effect->steps[0].kind == STEP_SPAWN) {
        add_puff(view, event, event->subject);
    }
}

static int32_t count_names(const View *view) {
    int32_t count = 0;
    for (int32_t i = 0; i < view->flare_count; i++) {
        count += view->flares[i].kind == FLARE_NAME;
    }
    return count;
}

// Its particles show every time, and its name now and then.
static void note_sign(View *view, const SimState *state, const Event *event) {
    const Rules *rules = view->rules;
    const char *name = rules->effects[event->subject].name;
    add(view, event,
        (Flare){.kind = FLARE_SPARKS,
                .life_ms = 500,
                .subject = event->subject,
                .reach = {.half = {CELL, CELL}}});
    if (name[0] == '\0' || count_names(view) == MOST_NAMES ||
        view_time(view) - view->named_at[event->subject] < NAME_EVERY_MS) {
        return;
    }
    for (int32_t i = 0; i < rules->effect_count; i++) {
        if (strcmp(rules->effects[i].name, name) == 0) {
            view->named_at[i] = view_time(view);
        }
    }
    Event placed = *event;
    const Distance half = utf8_length(name) * CELL / 4;
    placed.to = name_place(view, state, event->at, half);
    add(view, &placed,
        (Flare){
            .kind = FLARE_NAME, .life_ms = 1400, .subject = event->subject, .reach.half.x = half});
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
    case EVENT_COVER:
        add(view, event, (Flare){.kind = FLARE_DUST, .life_ms = 500, .subject = event->subject});
        break;
    case EVENT_ATTACKED:
        note_attack(view, event, view->rules->units[event->subject].on_attack);
        break;
    case EVENT_SPECIAL:
        note_attack(view, event, view->rules->units[event->subject].on_special);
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
        note_damage(view, state, event);
        break;
    case EVENT_HEALED:
        add_glyph(view, state, event, '+', THEME_GOOD);
        break;
    case EVENT_SHIELD_LOST:
        add_glyph(view, state, event, GLYPH_SHIELD, THEME_TEXT);
        break;
    case EVENT_KING_WOKE:
        add_glyph(view, state, event, '!', THEME_GOLD);
        break;
    case EVENT_ELIXIR:
        add_glyph(view, state, event, GLYPH_ELIXIR, THEME_ELIXIR);
        break;
    case EVENT_DIED:
        note_death(view, event);
        break;
    case EVENT_LANDED:
        note_landing(view, event);
        break;
    case EVENT_SINGLED_OUT:
        add(view, event, (Flare){.kind = FLARE_BOLT, .life_ms = 450, .subject = event->subject});
        break;
    case EVENT_FORD:
        note_ford(view, &view->rules->arenas[state->arena], event);
        break;
    case EVENT_SOUL:
        add(view, event, (Flare){.kind = FLARE_SOUL, .life_ms = 600});
        break;
    case EVENT_ABILITY:
        note_call(view, event, view->rules->cards[event->card].on_ability);
        break;
    case EVENT_PLAYED:
        if (view->rules->cards[event->card].echoes) {
            note_call(view, event, view->rules->cards[event->card].on_cast);
        }
        break;
    case EVENT_SIGN:
        note_sign(view, state, event);
        break;
    case EVENT_CRUMBLED:
        add(view, event, (Flare){.kind = FLARE_DUST, .life_ms = 700, .subject = event->subject});
        add_figure(view, state, event);
        break;
    case EVENT_REFUSED:
    case EVENT_MARKED:
    case EVENT_EMOTE:
    case EVENT_PICKED:
    case EVENT_DEPLOYED:
    case EVENT_STATUS:
    case EVENT_TOWER_FELL:
    case EVENT_ELIXIR_RATE:
    case EVENT_PHASE:
    case EVENT_ECHOED:
        break;
    }
}
