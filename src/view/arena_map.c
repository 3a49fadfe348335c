// An arena in small, for menus.
#include "view/arena_map.h"
#include "picture.h"

static void fill_cells(Canvas *canvas, Box map, int32_t cell, CellRect cells, Colour colour) {
    canvas_fill(canvas,
                (Box){map.x + cells.x * cell, map.y + cells.y * cell, cells.width * cell,
                      cells.height * cell},
                colour);
}

void arena_draw_map(Canvas *canvas, Box box, const Rules *rules, const Art *art, int32_t arena,
                    bool colour_blind) {
    const Arena *map = &rules->arenas[arena];
    const ArenaArt *own = art_find_arena(art, map);
    const ArenaArt look = own != NULL ? *own : art_plain_arena();
    const int32_t cell = min_i32(box.width / map->width, box.height / map->height);
    const Box whole = box_around(box_centre(box), map->width * cell, map->height * cell);
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            const Colour paper =
                ink_colour(look.grounds[map->terrain[y][x]].paper, theme_team(true, false));
            fill_cells(canvas, whole, cell, (CellRect){x, y, 1, 1}, colour_scale(paper, 160));
        }
    }
    for (int32_t i = 0; i < map->tower_count; i++) {
        const CellRect tower = tower_rect(rules, &map->towers[i]);
        fill_cells(canvas, whole, cell, tower, theme_team(true, colour_blind).body);
        fill_cells(canvas, whole, cell, rect_reflected(map, tower),
                   theme_team(false, colour_blind).body);
    }
}
