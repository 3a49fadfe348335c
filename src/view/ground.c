// Terrain, what surrounds it, scorch marks and rubble. A cell's look comes from a hash of its
// place.
#include "gfx/viewport.h"
#include "stage.h"

enum {
    WAVE_MS = 110, // water moves in steps, so that most frames need not repaint it
    BREEZE_MS = 7000,
};

typedef struct {
    Point seen; // its column and row in the arena, as on the screen
    Box box;
    Colour paper, ink;
    int32_t luck;
} Tile;

static bool is_inside(const Stage *stage, Point seen) {
    return box_contains((Box){0, 0, stage->layout.columns, stage->layout.rows}, seen);
}

// Outside the arena is wall.
static Terrain terrain_at(const Stage *stage, Point seen) {
    const Cell cell = layout_world_cell(&stage->layout, seen);
    return is_inside(stage, seen) ? stage->arena->terrain[cell.y][cell.x] : TERRAIN_WALL;
}

static bool has_glyph(int32_t luck, const GroundArt *art) {
    return luck < art->cover * FULL / WHOLE;
}

static void draw_sprout(const Stage *stage, const Tile *tile, const GroundArt *art, bool sways) {
    if (!has_glyph(tile->luck, art)) {
        return;
    }
    const int32_t pick = scatter(tile->luck, tile->seen.x);
    const int32_t gust =
        cycle(stage->now + BREEZE_MS - (Millis)(tile->seen.x + tile->seen.y + 4) * 70, BREEZE_MS);
    const Box place = {tile->box.x + pick % 3 * 3 * PIXEL + (sways && gust < 90 ? 2 * PIXEL : 0),
                       tile->box.y + pick / 3 % 3 * 4 * PIXEL, GLYPH_MEDIUM, GLYPH_MEDIUM};
    canvas_glyph(stage->canvas, place, glyphs_pick(&art->glyphs, pick / 9), tile->ink);
}

static void draw_water(const Stage *stage, const Tile *tile, const GroundArt *art) {
    const Millis step = stage->now / WAVE_MS;
    const int32_t swell =
        wave(cycle(step * WAVE_MS, 2600) - tile->seen.x * 110 + tile->seen.y * 370);
    const bool glints = scatter(tile->luck, (step + tile->luck) / 4) < 25;
    if (has_glyph(tile->luck, art)) {
        canvas_glyph(stage->canvas, tile->box,
                     glyphs_pick(&art->glyphs, tile->luck + (swell > 600)),
                     colour_mix(tile->paper, tile->ink, glints ? 80 : 38 + swell / 60));
    }
}

// A bridge's planks are dimmed, since the hardest fights are on them.
static void draw_built(const Stage *stage, const Tile *tile, const GroundArt *art,
                       Terrain terrain) {
    if (has_glyph(tile->luck, art)) {
        canvas_glyph(stage->canvas, tile->box, glyphs_pick(&art->glyphs, tile->luck),
                     colour_mix(tile->paper, tile->ink, terrain == TERRAIN_BRIDGE ? 60 : 100));
    }
}

static Tile plain_tile(const Stage *stage, Point seen, const GroundArt *art) {
    const TeamColours team = stage_team(stage, stage->layout.near);
    Tile tile = {.seen = seen,
                 .box = box_moved(box_cells(seen.x, seen.y, 1, 1), stage->layout.arena.x,
                                  stage->layout.arena.y),
                 .paper = ink_colour(art->paper, team),
                 .ink = ink_colour(art->ink, team),
                 .luck = scatter(seen.x, seen.y)};
    tile.paper =
        colour_scale(tile.paper, 94 + ((seen.x + seen.y) % 2 != 0 ? 7 : 0) + tile.luck % 5);
    return tile;
}

// Shaded and lit.
static Tile make_tile(const Stage *stage, Point seen, const GroundArt *art) {
    Tile tile = plain_tile(stage, seen, art);
    if (!is_inside(stage, seen)) {
        return tile;
    }
    const Cell cell = layout_world_cell(&stage->layout, seen);
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        if (terrain_at(stage, seen) != TERRAIN_WALL && grid_has(&stage->closed[side], cell)) {
            // In the other side's colour, so that two players who each hold a card can tell.
            const Colour owner = colour_scale(stage_team(stage, side_other(side)).body, 36);
            tile.paper = colour_mix(tile.paper, owner, 50);
            tile.ink = colour_mix(tile.ink, owner, 42);
        }
    }
    if (stage->light[seen.y][seen.x] != 0) {
        const Colour light = light_at(stage, box_centre(tile.box));
        tile.paper = colour_add(tile.paper, light);
        tile.ink = colour_add(colour_add(tile.ink, light), colour_fade(light, 40));
    }
    return tile;
}

// A wall is one cell thick. Whatever is wall beyond that is drawn as the country outside.
static bool is_beyond_wall(const Stage *stage, Point seen) {
    bool beyond = true;
    for (int32_t i = 0; i < 9 && beyond; i++) {
        beyond = terrain_at(stage, (Point){seen.x + i % 3 - 1, seen.y + i / 3 - 1}) == TERRAIN_WALL;
    }
    return beyond;
}

// A river that meets the wall at the side of the arena flows on behind it.
static bool is_in_line_with_water(const Stage *stage, Point seen) {
    const int32_t inward = seen.x < stage->layout.columns / 2 ? 1 : -1;
    while (seen.x != stage->layout.columns / 2 && terrain_at(stage, seen) == TERRAIN_WALL) {
        seen.x += inward;
    }
    return terrain_at(stage, seen) == TERRAIN_WATER;
}

static void draw_outside(const Stage *stage, Point seen) {
    const bool river = is_in_line_with_water(stage, seen);
    const GroundArt *art =
        river ? &stage->view->arena.grounds[TERRAIN_WATER] : &stage->view->arena.outside;
    const Tile tile = plain_tile(stage, seen, art);
    const int32_t dimmed = river ? 45 : 100;
    canvas_fill(stage->canvas, tile.box, colour_scale(tile.paper, dimmed));
    if (has_glyph(tile.luck, art)) {
        canvas_glyph(stage->canvas, tile.box, glyphs_pick(&art->glyphs, tile.luck),
                     colour_scale(tile.ink, (75 + tile.luck % 50) * dimmed / 100));
    }
}

static void draw_tile(const Stage *stage, Point seen) {
    const ArenaArt *arena = &stage->view->arena;
    const Terrain terrain = terrain_at(stage, seen);
    if (terrain == TERRAIN_WALL && is_beyond_wall(stage, seen)) {
        draw_outside(stage, seen);
        return;
    }
    const bool flower =
        terrain == TERRAIN_GRASS && has_glyph(scatter(seen.x, seen.y), &arena->flowers);
    const GroundArt *art = flower ? &arena->flowers : &arena->grounds[terrain];
    const Tile tile = make_tile(stage, seen, art);
    canvas_fill(stage->canvas, tile.box, tile.paper);
    if (terrain == TERRAIN_WATER) {
        draw_water(stage, &tile, art);
    } else if (terrain == TERRAIN_BRIDGE || terrain == TERRAIN_WALL) {
        draw_built(stage, &tile, art, terrain);
    } else {
        draw_sprout(stage, &tile, art, terrain == TERRAIN_GRASS);
    }
}

static void draw_scorch(const Stage *stage, const Flare *flare) {
    // Fades in a few steps, so that most frames need not repaint it.
    const int32_t age = stage_age(stage, flare->born, flare->life_ms);
    const int32_t opacity = min_i32(5 * ((FULL - age + 124) / 125), age / 3);
    const Zone zone = stage_zone(stage, flare->at, flare->reach);
    for (int32_t i = 0; i < 9; i++) {
        const Point at = point_between(
            zone.centre, zone_point(zone, scatter(flare->seed, i), scatter(i, flare->seed)), 600);
        draw_glyph_at(stage->canvas, at, DOTS, i % 3 == 0 ? 0x2592 : 0x2591,
                      colour_fade(COLOUR_BLACK, opacity));
    }
}

static void draw_rubble(const Stage *stage, Box box, Side side) {
    static const uint16_t stones[] = {0x25A0, 0x25AA, 0x25AC, 0x25B2,
                                      0x2219, 0x221F, 0x2584, 0x25A0};
    const Colour stone = colour_mix(COLOUR_RGB(0x87837A), stage_team(stage, side).dark, 22);
    canvas_fill(stage->canvas, box, colour_fade(COLOUR_BLACK, 28));
    const Zone zone = {box_centre(box), {box.width / 2 - DOTS / 3, box.height / 2 - DOTS / 3}, 0};
    const int32_t seed = box.width + (int32_t)side;
    for (int32_t i = 0; i < box.width * box.height / DOTS / DOTS * 2; i++) {
        const Point at = zone_point(zone, scatter(seed, i), scatter(i, seed));
        const int32_t size = i % 3 == 0 ? DOTS : GLYPH_MEDIUM;
        draw_glyph_at(stage->canvas, at, size, stones[i % COUNT_OF(stones)],
                      colour_scale(stone, 60 + i * 7 % 50));
    }
    canvas_glyph(stage->canvas, (Box){box.x, box.y + box.height - DOTS, DOTS, DOTS}, 0x255A, stone);
    canvas_glyph(stage->canvas, (Box){box.x + box.width - DOTS, box.y, DOTS, DOTS}, 0x2556, stone);
    for (int32_t i = 0; i < 2; i++) {
        const int32_t risen = cycle(stage->now / WAVE_MS * WAVE_MS + (Millis)i * 1300, 2600);
        const Point at = {zone.centre.x + (2 * i - 1) * DOTS / 3 + share_of(12, wave(risen * 2)),
                          zone.centre.y - share_of(3 * DOTS / 2, risen)};
        draw_glyph_at(stage->canvas, at, GLYPH_MEDIUM, 0x00B0,
                      colour_fade(THEME_MUTED, (FULL - risen) / 20));
    }
}

static void draw_fallen_towers(const Stage *stage, Side side) {
    for (int32_t i = 0; i < stage->arena->tower_count; i++) {
        if ((stage->state->armies[side].fallen >> (uint32_t)i & 1U) != 0) {
            const CellRect blue = tower_rect(stage->rules, &stage->arena->towers[i]);
            const CellRect site = side == SIDE_BLUE ? blue : rect_reflected(stage->arena, blue);
            draw_rubble(stage, layout_cells_box(&stage->layout, site), side);
        }
    }
}

void ground_draw(const Stage *stage) {
    const Box still = stage->scene->layout.arena; // a shake brings no further cells into sight
    const Box shown = box_moved(stage->canvas->clip, -still.x, -still.y);
    const Point first = dots_to_cell((Point){shown.x, shown.y});
    for (int32_t y = first.y; y * DOTS < shown.y + shown.height; y++) {
        for (int32_t x = first.x; x * DOTS < shown.x + shown.width; x++) {
            draw_tile(stage, (Point){x, y});
        }
    }
    for (int32_t i = 0; i < stage->view->flare_count; i++) {
        if (stage->view->flares[i].kind == FLARE_SCORCH) {
            draw_scorch(stage, &stage->view->flares[i]);
        }
    }
    draw_fallen_towers(stage, SIDE_BLUE);
    draw_fallen_towers(stage, SIDE_RED);
}
