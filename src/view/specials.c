// What joins one unit to another or to a place: a special attack's wind-up, a taunt, a hook's line,
// the wake of a dash and the end of a leap. All of it is drawn beneath the troops.
#include "stage.h"

enum {
    GHOSTS = 4,
    GHOST_STEP = 2 * DOTS / 3,
};

// A line fills towards the target while brackets close on it. When both are done the attack comes.
static void draw_wind_up(const Stage *stage, const Sprite *sprite, const Sprite *target) {
    const int32_t done = sprite_wind_up(sprite) * FULL / WHOLE;
    const TeamColours team = stage_team(stage, sprite->side);
    const Point from = sprite_place(sprite);
    const Point to = sprite_place(target);
    draw_line(stage->canvas, from, to, 2 * PIXEL, 7 * PIXEL, colour_fade(team.light, 60));
    draw_line(stage->canvas, from, point_between(from, to, done), 4 * PIXEL, 7 * PIXEL, team.light);
    draw_brackets(stage->canvas,
                  box_inset(target->body, -6 * PIXEL - share_of(DOTS / 2, FULL - done)), 9 * PIXEL,
                  2 * PIXEL, team.light);
}

static void draw_taunt(const Stage *stage, const Sprite *sprite) {
    const EntityId id = unit_status_strength(sprite->unit, STATUS_TAUNTED, stage->state->tick);
    const Sprite *taunter = id != NO_ID ? sprites_find(stage, side_other(sprite->side), id) : NULL;
    if (taunter != NULL && sprite->unit->target == id) {
        draw_line(stage->canvas, sprite_place(sprite), sprite_place(taunter), 2 * PIXEL, 6 * PIXEL,
                  colour_fade(TAUNT_COLOUR, 70));
    }
}

void specials_draw_line(const Stage *stage, const EffectArt *art, Side side, Point from, Point to) {
    const TeamColours team = stage_team(stage, side);
    draw_line(stage->canvas, from, to, 2 * PIXEL, 2 * PIXEL, ink_colour(art->fade, team));
    draw_line(stage->canvas, from, to, 3 * PIXEL, 9 * PIXEL, ink_colour(art->ink, team));
}

// The state says only where a dragged unit is going. That is beside the enemy who reels it in, or
// beside the building that it has hooked itself.
static const Sprite *other_end(const Stage *stage, const Sprite *dragged, Point goal) {
    const bool has_hook = stage->view->reels[dragged->unit->kind] != NONE;
    const Sprite *nearest = NULL;
    int32_t least = 3 * DOTS;
    for (int32_t i = 0; i < stage->sprite_count; i++) {
        const Sprite *other = &stage->sprites[i];
        const bool holds = stage->view->reels[other->unit->kind] != NONE ||
                           (has_hook && other->kind->body == BODY_BUILDING);
        if (other->side != dragged->side && holds) {
            const int32_t gap = point_distance(goal, other->ground) - other->kind->size * DOTS / 2;
            nearest = gap < least ? other : nearest;
            least = min_i32(gap, least);
        }
    }
    return nearest;
}

static void draw_drag(const Stage *stage, const Sprite *sprite, Point goal) {
    const Sprite *other = other_end(stage, sprite, goal);
    const Point at = sprite_place(sprite);
    draw_line(stage->canvas, stage_point(stage, sprite->track.departure), at, 3 * PIXEL, 8 * PIXEL,
              colour_fade(EARTH, 60));
    if (other == NULL) {
        return;
    }
    const Sprite *holder = stage->view->reels[other->unit->kind] != NONE ? other : sprite;
    const Sprite *caught = holder == other ? sprite : other;
    const EffectArt *art = &stage->view->effects[stage->view->reels[holder->unit->kind]];
    const Point from = sprite_place(holder);
    const Point barb =
        point_moved(sprite_place(caught),
                    point_towards(sprite_place(caught), from, caught->body.width / 2 + DOTS / 3));
    specials_draw_line(stage, art, holder->side, from, barb);
    draw_glyph_at(stage->canvas, barb, GLYPH_MEDIUM, glyphs_pick(&art->shot, 0),
                  ink_colour(art->ink, stage_team(stage, holder->side)));
}

void specials_draw_ghosts(const Stage *stage, int32_t kind, Side side, Point from, Point to,
                          int32_t opacity) {
    const UnitArt *art = &stage->view->units[kind];
    const int32_t size = token_size(art, &stage->rules->units[kind]);
    const TeamColours team = stage_team(stage, side);
    draw_line(stage->canvas, from, to, 6 * PIXEL, 6 * PIXEL,
              colour_fade(team.body, opacity * 2 / 3));
    for (int32_t i = min_i32(point_distance(from, to) / GHOST_STEP, GHOSTS); i > 0; i--) {
        const Point at = point_moved(to, point_towards(to, from, i * GHOST_STEP + size / 3));
        draw_glyph_at(stage->canvas, at, size, glyphs_pick(&art->glyph, 0),
                      colour_fade(team.light, opacity * (GHOSTS + 1 - i) / (GHOSTS + 1)));
    }
}

static void draw_special(const Stage *stage, const Sprite *sprite) {
    const Unit *unit = sprite->unit;
    const Point goal = stage_own_point(stage, sprite->side, unit->waypoint);
    if (unit->activity == ACTIVITY_DRAGGED) {
        draw_drag(stage, sprite, goal);
    } else if (unit->activity == ACTIVITY_DASHING) {
        specials_draw_ghosts(stage, unit->kind, sprite->side,
                             stage_point(stage, sprite->track.departure), sprite->ground, 100);
    } else if (unit->activity == ACTIVITY_LEAPING) {
        const int32_t size = sprite->kind->size * DOTS;
        draw_brackets(stage->canvas, box_around(goal, size, size), size / 4, 3 * PIXEL,
                      stage_team(stage, sprite->side).light);
    } else if (unit->special_swing > 0) {
        const Sprite *target = sprites_find(stage, side_other(sprite->side), unit->target);
        if (target != NULL) {
            draw_wind_up(stage, sprite, target);
        }
    }
    draw_taunt(stage, sprite);
}

void specials_draw(const Stage *stage) {
    for (int32_t i = 0; i < stage->sprite_count && stage_has_room(stage, BENEATH_UNITS); i++) {
        draw_special(stage, &stage->sprites[i]);
    }
}
