// What a player sees while holding a card, and the plays that are on their way.
#include "base/utf8.h"
#include "stage.h"
#include "view/card_face.h"

static bool has_territory(const Stage *stage, Side side) {
    const Aim *aim = &stage->scene->players[side].aim;
    return aim->card != NONE && !aim->anywhere;
}

// For an echo, the card that it would repeat.
static int32_t card_shown(const Stage *stage, Side side, int32_t card) {
    const int32_t played = sim_card_played(stage->rules, &stage->state->seats[side], card);
    return played != NONE ? played : card;
}

void aim_gather(Stage *stage) {
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        if (!has_territory(stage, side)) {
            continue;
        }
        sim_territory(stage->rules, stage->state, side,
                      card_shown(stage, side, stage->scene->players[side].aim.card),
                      &stage->territory[side]);
        // When both players hold a card, each one's shade would cover the other's legal area.
        for (int32_t y = 0; y < GRID_ROWS && !has_territory(stage, side_other(side)); y++) {
            stage->shaded.rows[y] = ~stage->territory[side].rows[y];
        }
    }
}

static void draw_border(const Stage *stage, Side side, Cell forbidden) {
    const Box box = layout_cells_box(&stage->layout, (CellRect){forbidden.x, forbidden.y, 1, 1});
    for (int32_t i = 0; i < COUNT_OF(box_sides); i++) {
        const Cell beside = layout_step(&stage->layout, forbidden, box_sides[i].x, box_sides[i].y);
        if (grid_has(&stage->territory[side], beside)) {
            canvas_fill(stage->canvas, box_edge(box, box_sides[i], 2 * PIXEL),
                        colour_fade(stage_team(stage, side).light, 75));
        }
    }
}

void aim_draw_territory(const Stage *stage, Side side) {
    const uint32_t *rows = stage->territory[side].rows;
    for (int32_t y = 0; y < stage->arena->height && has_territory(stage, side); y++) {
        const uint32_t near = rows[y] << 1U | rows[y] >> 1U | rows[max_i32(y - 1, 0)] | rows[y + 1];
        for (int32_t x = 0; x < stage->arena->width; x++) {
            if (((near & ~rows[y]) >> (uint32_t)x & 1U) != 0) {
                draw_border(stage, side, (Cell){x, y});
            }
        }
    }
}

static Vec cell_centre(Cell cell) {
    return (Vec){cell.x * CELL + HALF_CELL, cell.y * CELL + HALF_CELL};
}

// For a spell that rolls, the whole of its way.
static Zone blast_zone(const Stage *stage, Side side, int32_t cast, Cell cell) {
    const Step *zone = effect_zone(stage->rules, cast, 0);
    Extent extent =
        zone != NULL ? step_extent(stage->arena, zone) : (Extent){.half = {HALF_CELL, HALF_CELL}};
    Vec centre = cell_centre(cell);
    const Step *roll = effect_find(stage->rules, cast, STEP_ROLL);
    if (roll != NULL) {
        const Vec half = {stage->arena->forward.x * roll->distance / 2,
                          stage->arena->forward.y * roll->distance / 2};
        centre = side == SIDE_BLUE ? vec_add(centre, half) : vec_sub(centre, half);
        extent.half = vec_add(extent.half, (Vec){abs_i32(half.x), abs_i32(half.y)});
    }
    return stage_zone(stage, centre, extent);
}

// Returns the box of all that it drew.
static Box draw_spell(const Stage *stage, Side side, int32_t card, Cell cell, Colour colour) {
    const Zone zone = blast_zone(stage, side, stage->rules->cards[card].on_cast, cell);
    const Box centre = layout_cells_box(&stage->layout, (CellRect){cell.x, cell.y, 1, 1});
    for (int32_t y = 0; y < stage->arena->height; y++) {
        for (int32_t x = 0; x < stage->arena->width; x++) {
            const Box box = layout_cells_box(&stage->layout, (CellRect){x, y, 1, 1});
            if (zone_contains(zone, box_centre(box))) {
                canvas_fill(stage->canvas, box, colour_fade(colour, 18));
            }
        }
    }
    const Step *ford = effect_find(stage->rules, stage->rules->cards[card].on_cast, STEP_FORD);
    if (ford != NULL) {
        ice_draw_preview(stage, ford, cell_centre(cell));
    }
    draw_zone(stage->canvas, zone, 2 * PIXEL, 2 * PIXEL, colour);
    card_draw_picture(stage->canvas, centre, stage->rules, stage->view->art, card, false);
    return box_inset(centre, -min_i32(zone.radius + zone.half.x, 2 * DOTS) + DOTS / 2);
}

static void draw_range(const Stage *stage, const UnitKind *kind, Box member, Colour colour) {
    const Point half = {member.width / 2, member.height / 2};
    if (kind->on_attack != NONE && kind->range > CELL) {
        draw_zone(stage->canvas, (Zone){box_centre(member), half, distance_dots(kind->range)},
                  2 * PIXEL, 8 * PIXEL, colour_fade(colour, 70));
    }
    const Step *arrival = effect_zone(stage->rules, kind->on_deploy, 0);
    if (arrival != NULL) {
        Zone blast = stage_zone(stage, (Vec){0, 0}, step_extent(stage->arena, arrival));
        blast.centre = box_centre(member);
        draw_zone(stage->canvas, blast, 2 * PIXEL, 2 * PIXEL, colour);
    }
    if (kind->min_range > 0) {
        draw_zone(stage->canvas, (Zone){box_centre(member), half, distance_dots(kind->min_range)},
                  2 * PIXEL, 8 * PIXEL, colour_fade(THEME_BAD, 80));
    }
}

static Box draw_members(const Stage *stage, Side side, int32_t card, Cell cell, Colour colour,
                        bool with_range) {
    const int32_t unit = stage->rules->cards[card].unit;
    CellRect members[MAX_FORMATION];
    const int32_t count = sim_card_cells(stage->rules, stage->state, side, card, cell, members);
    Box all = layout_cells_box(&stage->layout, (CellRect){cell.x, cell.y, 1, 1});
    for (int32_t i = 0; i < count; i++) {
        const Box box = layout_cells_box(&stage->layout, members[i]);
        if (with_range && i == 0) {
            draw_range(stage, &stage->rules->units[unit], box, colour);
        }
        canvas_fill(stage->canvas, box, colour_fade(colour, with_range ? 45 : 20));
        canvas_frame(stage->canvas, box, PIXEL, colour);
        canvas_glyph(stage->canvas, box_moved(box, PIXEL, PIXEL),
                     glyphs_pick(&stage->view->units[unit].glyph, 0),
                     colour_mix(colour, COLOUR_WHITE, 60));
        const int32_t bottom = max_i32(all.y + all.height, box.y + box.height);
        all.y = min_i32(all.y, box.y);
        all.height = bottom - all.y;
    }
    return all;
}

static Box draw_card(const Stage *stage, Side side, int32_t held, Cell cell, Colour colour,
                     bool with_range) {
    const int32_t card = card_shown(stage, side, held);
    return stage->rules->cards[card].unit == NONE
               ? draw_spell(stage, side, card, cell, colour)
               : draw_members(stage, side, card, cell, colour, with_range);
}

static void draw_pending(const Stage *stage, Side side, const PendingMark *mark) {
    const Colour colour = mark->queued ? THEME_ELIXIR : stage_team(stage, side).light;
    const Box cell = layout_cells_box(&stage->layout, (CellRect){mark->cell.x, mark->cell.y, 1, 1});
    draw_card(stage, side, mark->card, mark->cell, colour, false);
    const int32_t closing = share_of(6 * PIXEL, FULL - cycle(stage->now, 400));
    draw_brackets(stage->canvas, box_inset(cell, -2 * PIXEL - closing), 7 * PIXEL, 2 * PIXEL,
                  colour);
}

static int32_t troops_under(const Stage *stage, Box box) {
    int32_t count = 0;
    for (int32_t i = 0; i < stage->sprite_count; i++) {
        const Sprite *sprite = &stage->sprites[i];
        count += sprite->kind->tower == TOWER_NONE && !box_is_empty(box_overlap(box, sprite->body));
    }
    return count;
}

// A card is usually held just short of the fight, so the reason goes on the player's own side of
// it, unless it hides more there.
static Point place_reason(const Stage *stage, Side side, Box card, const char *reason) {
    const Box field = stage->layout.field;
    const int32_t width = utf8_length(reason) * TEXT_DOTS;
    const Point above = {box_centre(card).x, card.y - 3 * DOTS / 4};
    const Point below = {above.x, card.y + card.height + 3 * DOTS / 4};
    const Point behind = side == stage->layout.near ? below : above;
    const Point ahead = side == stage->layout.near ? above : below;
    const bool clearer_ahead = troops_under(stage, box_around(ahead, width, DOTS)) <
                               troops_under(stage, box_around(behind, width, DOTS));
    const bool goes_ahead =
        !box_contains(field, behind) || (clearer_ahead && box_contains(field, ahead));
    return goes_ahead ? ahead : behind;
}

// NULL unless the side points a card where it cannot go.
static const char *refusal_reason(const Stage *stage, Side side, char text[ABOUT_SIZE]) {
    const Aim *aim = &stage->scene->players[side].aim;
    if (aim->card == NONE || !aim->pointing ||
        (aim->refusal == REFUSAL_NONE && aim->veto == NULL)) {
        return NULL;
    }
    view_refusal_text(stage->mode, aim->refusal, text);
    return aim->veto != NULL ? aim->veto : text;
}

static Point draw_held(const Stage *stage, Side side, const Aim *aim) {
    char text[ABOUT_SIZE];
    const char *reason = refusal_reason(stage, side, text);
    const Colour colour = reason == NULL ? COLOUR_WHITE : THEME_BAD;
    const Box drawn = draw_card(stage, side, aim->card, aim->cell, colour, true);
    return reason != NULL ? place_reason(stage, side, drawn, reason) : box_centre(drawn);
}

void aim_draw_refusal(const Stage *stage, Side side, Point at) {
    char text[ABOUT_SIZE];
    const char *reason = refusal_reason(stage, side, text);
    if (reason != NULL) {
        draw_tag(stage->canvas, at, stage->layout.field, THEME_BAD, reason);
    }
}

Point aim_draw(const Stage *stage, Side side) {
    const ScenePlayer *player = &stage->scene->players[side];
    const Aim *aim = &player->aim;
    for (int32_t i = 0; i < player->pending_count; i++) {
        draw_pending(stage, side, &player->pending[i]);
    }
    const Point note =
        aim->card != NONE && aim->pointing ? draw_held(stage, side, aim) : (Point){0};
    if (aim->cursor) {
        const Box cell =
            layout_cells_box(&stage->layout, (CellRect){aim->cell.x, aim->cell.y, 1, 1});
        draw_brackets(stage->canvas, box_inset(cell, -6 * PIXEL), 12 * PIXEL, 5 * PIXEL,
                      THEME_BACKGROUND);
        draw_brackets(stage->canvas, box_inset(cell, -5 * PIXEL), 10 * PIXEL, 3 * PIXEL,
                      stage_team(stage, side).light);
    }
    return note;
}
