// What a player sees while holding a card, and the plays that are on their way.
#include "base/utf8.h"
#include "stage.h"
#include "view/card_face.h"

enum {
    REASON_ROWS = 8, // that are tried on each side of a card
};

static bool has_territory(const Stage *stage, int32_t seat) {
    const Aim *aim = &stage->scene->players[seat].aim;
    return aim->card != NONE && !aim->anywhere && !aim->watched;
}

// For an echo, the card that it would repeat.
static int32_t card_shown(const Stage *stage, int32_t seat, int32_t card) {
    const int32_t played = sim_card_played(stage->rules, &stage->state->seats[seat], card);
    return played != NONE ? played : card;
}

void aim_gather(Stage *stage) {
    for (int32_t seat = 0; seat < stage->state->seat_count; seat++) {
        if (!has_territory(stage, seat)) {
            continue;
        }
        sim_territory(stage->rules, stage->state, seat_side(seat),
                      card_shown(stage, seat, stage->scene->players[seat].aim.card),
                      &stage->territory[seat]);
        for (int32_t y = 0; y < GRID_ROWS; y++) {
            stage->closed[seat_side(seat)].rows[y] |= ~stage->territory[seat].rows[y];
        }
    }
}

static void draw_border(const Stage *stage, int32_t seat, Cell forbidden) {
    const Box box = stage_cell_box(stage, forbidden);
    for (int32_t i = 0; i < COUNT_OF(box_sides); i++) {
        const Cell beside = layout_step(&stage->layout, forbidden, box_sides[i].x, box_sides[i].y);
        if (grid_has(&stage->territory[seat], beside)) {
            canvas_fill(stage->canvas, box_edge(box, box_sides[i], 2 * PIXEL),
                        colour_fade(stage_seat_colour(stage, seat), 75));
        }
    }
}

void aim_draw_territory(const Stage *stage, int32_t seat) {
    const uint32_t *rows = stage->territory[seat].rows;
    for (int32_t y = 0; y < stage->arena->height && has_territory(stage, seat); y++) {
        const uint32_t near = rows[y] << 1U | rows[y] >> 1U | rows[max_i32(y - 1, 0)] | rows[y + 1];
        for (int32_t x = 0; x < stage->arena->width; x++) {
            if (((near & ~rows[y]) >> (uint32_t)x & 1U) != 0) {
                draw_border(stage, seat, (Cell){x, y});
            }
        }
    }
}

static Vec cell_centre(Cell cell) {
    return (Vec){cell.x * CELL + HALF_CELL, cell.y * CELL + HALF_CELL};
}

static Zone spell_zone(const Stage *stage, Side side, int32_t cast, Cell cell) {
    Vec middle = cell_centre(cell);
    const Extent extent = spell_extent(stage, side, cast, &middle);
    return stage_zone(stage, middle, extent);
}

// Returns the box of all that it drew.
static Box draw_spell(const Stage *stage, Side side, int32_t card, Cell cell, Colour colour) {
    const Zone zone = spell_zone(stage, side, stage->rules->cards[card].on_cast, cell);
    const Box centre = stage_cell_box(stage, cell);
    for (int32_t y = 0; y < stage->arena->height; y++) {
        for (int32_t x = 0; x < stage->arena->width; x++) {
            const Box box = stage_cell_box(stage, (Cell){x, y});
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

// The unit as it will stand, washed in the colour of the answer.
static void draw_ghost(const Stage *stage, Side side, int32_t unit, Box cells, Colour colour) {
    Token token = units_token(stage, side, unit);
    const int32_t size = token_size(token.art, token.kind);
    const bool troop = token.kind->body == BODY_GROUND;
    const Colour paper = colour_mix(colour, THEME_BACKGROUND, troop ? 15 : 60);
    token.brush.team = (TeamColours){paper, paper, colour};
    token.tight = true;
    canvas_fill(stage->canvas, cells, paper);
    if (troop) {
        canvas_glyph(stage->canvas,
                     box_moved(box_around(box_centre(cells), size, size), size / 16, size / 16),
                     glyphs_pick(&token.art->glyph, 0), SHADE);
    } else {
        token_draw(stage->canvas, &token, box_around(box_centre(cells), size, size));
    }
    canvas_frame(stage->canvas, cells, PIXEL, colour);
}

static Box draw_members(const Stage *stage, Side side, int32_t card, Cell cell, Colour colour,
                        bool with_range) {
    const int32_t unit = stage->rules->cards[card].unit;
    CellRect members[MAX_FORMATION];
    const int32_t count = sim_card_cells(stage->rules, stage->state, side, card, cell, members);
    Box all = stage_cell_box(stage, cell);
    for (int32_t i = 0; i < count; i++) {
        const Box box = layout_cells_box(&stage->layout, members[i]);
        if (with_range && i == 0) {
            draw_range(stage, &stage->rules->units[unit], box, colour);
        }
        draw_ghost(stage, side, unit, box, colour);
        const int32_t bottom = max_i32(all.y + all.height, box.y + box.height);
        all.y = min_i32(all.y, box.y);
        all.height = bottom - all.y;
    }
    return all;
}

static Box draw_card(const Stage *stage, int32_t seat, int32_t held, Cell cell, Colour colour,
                     bool with_range) {
    const int32_t card = card_shown(stage, seat, held);
    return stage->rules->cards[card].unit == NONE
               ? draw_spell(stage, seat_side(seat), card, cell, colour)
               : draw_members(stage, seat_side(seat), card, cell, colour, with_range);
}

static void draw_pending(const Stage *stage, int32_t seat, const PendingMark *mark) {
    const Colour colour = mark->queued ? THEME_ELIXIR : stage_seat_colour(stage, seat);
    const Box cell = stage_cell_box(stage, mark->cell);
    draw_card(stage, seat, mark->card, mark->cell, colour, false);
    const int32_t closing = share_of(6 * PIXEL, FULL - cycle(stage->now, 400));
    draw_brackets(stage->canvas, box_inset(cell, -2 * PIXEL - closing), 7 * PIXEL, 2 * PIXEL,
                  colour);
}

static int32_t units_under(const Stage *stage, Box box) {
    int32_t count = 0;
    for (int32_t i = 0; i < stage->sprite_count; i++) {
        count += !box_is_empty(box_overlap(box, stage->sprites[i].body));
    }
    return count;
}

// The nearest row where it meets no unit. A card is usually held just short of the fight, so the
// player's own side of it is tried first.
static Point place_reason(const Stage *stage, Side side, Box card, const char *reason) {
    const Box field = stage->layout.field;
    const int32_t width = min_i32((utf8_length(reason) + 1) * TEXT_DOTS, field.width);
    const int32_t x =
        clamp_i32(box_centre(card).x, field.x + width / 2, field.x + field.width - width / 2);
    Point best = box_centre(card);
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < 2 * REASON_ROWS && least > 0; i++) {
        const int32_t out = 3 * DOTS / 4 + i / 2 * DOTS;
        const bool below = (i % 2 == 0) == (side == stage->layout.near);
        const Point at = {x, below ? card.y + card.height + out : card.y - out};
        const int32_t met = units_under(stage, box_around(at, width, DOTS));
        if (box_contains(field, at) && met < least) {
            least = met;
            best = at;
        }
    }
    return best;
}

// NULL unless the seat points a card where it cannot go.
static const char *refusal_reason(const Stage *stage, int32_t seat, char text[ABOUT_SIZE]) {
    const Aim *aim = &stage->scene->players[seat].aim;
    if (aim->card == NONE || !aim->pointing ||
        (aim->refusal == REFUSAL_NONE && aim->veto == NULL)) {
        return NULL;
    }
    view_refusal_text(stage->mode, aim->refusal, text);
    return aim->veto != NULL ? aim->veto : text;
}

static Point draw_held(const Stage *stage, int32_t seat, const Aim *aim) {
    char text[ABOUT_SIZE];
    const char *reason = refusal_reason(stage, seat, text);
    const Colour fine =
        aim->watched ? colour_scale(stage_seat_colour(stage, seat), 65) : COLOUR_WHITE;
    const Box drawn = draw_card(stage, seat, aim->card, aim->cell,
                                reason == NULL ? fine : THEME_BAD, !aim->watched);
    return reason != NULL ? place_reason(stage, seat_side(seat), drawn, reason)
                          : (Point){box_centre(drawn).x, drawn.y + drawn.height + 3 * DOTS / 4};
}

void aim_draw_note(const Stage *stage, int32_t seat, Point at) {
    const Aim *aim = &stage->scene->players[seat].aim;
    char text[ABOUT_SIZE];
    const char *reason = refusal_reason(stage, seat, text);
    if (reason != NULL) {
        draw_tag(stage->canvas, at, stage->layout.field, THEME_BAD, reason);
    } else if (aim->card != NONE && aim->pointing && (aim->watched || stage->layout.paired)) {
        teams_draw_name_tag(stage, seat, aim->watched ? " aims" : "", at);
    }
}

Point aim_draw(const Stage *stage, int32_t seat) {
    const ScenePlayer *player = &stage->scene->players[seat];
    const Aim *aim = &player->aim;
    for (int32_t i = 0; i < player->pending_count; i++) {
        draw_pending(stage, seat, &player->pending[i]);
    }
    return aim->card != NONE && aim->pointing ? draw_held(stage, seat, aim) : (Point){0};
}

void aim_draw_marks(const Stage *stage, int32_t seat) {
    const Aim *aim = &stage->scene->players[seat].aim;
    const int32_t cast = aim->card != NONE && aim->pointing && !aim->watched
                             ? stage->rules->cards[card_shown(stage, seat, aim->card)].on_cast
                             : NONE;
    if (cast != NONE) {
        // Its edge again, faintly, where a crowd has covered it.
        draw_zone(stage->canvas, spell_zone(stage, seat_side(seat), cast, aim->cell), 2 * PIXEL,
                  2 * PIXEL, colour_fade(COLOUR_WHITE, 55));
        kills_draw(stage, seat_side(seat), cast, cell_centre(aim->cell));
    }
    if (aim->cursor) {
        const Box cell = stage_cell_box(stage, aim->cell);
        draw_brackets(stage->canvas, box_inset(cell, -6 * PIXEL), 12 * PIXEL, 5 * PIXEL,
                      THEME_BACKGROUND);
        draw_brackets(stage->canvas, box_inset(cell, -5 * PIXEL), 10 * PIXEL, 3 * PIXEL,
                      stage_seat_colour(stage, seat));
    }
}
