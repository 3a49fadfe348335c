// An arena in small, for menus.
#include "picture.h"
#include "view/card_face.h"

static void draw_map_towers(Canvas *canvas, Point origin, int32_t cell, const Rules *rules,
                            const Arena *arena, bool colour_blind) {
    for (int32_t i = 0; i < arena->tower_count; i++) {
        const Cell at = arena->towers[i].cell;
        const int32_t size = rules->units[arena->towers[i].unit].size;
        const Cell far = {arena->width - at.x - size, arena->height - at.y - size};
        const Box box = {origin.x, origin.y, size * cell, size * cell};
        canvas_fill(canvas, box_moved(box, at.x * cell, at.y * cell),
                    theme_team(true, colour_blind).body);
        canvas_fill(canvas, box_moved(box, far.x * cell, far.y * cell),
                    theme_team(false, colour_blind).body);
    }
}

void arena_draw_map(Canvas *canvas, Box box, const Rules *rules, const Art *art, int32_t arena,
                    bool colour_blind) {
    const Arena *map = &rules->arenas[arena];
    const ArenaArt *own = art_find_arena(art, map->id);
    const ArenaArt look = own != NULL ? *own : art_plain_arena();
    const int32_t cell = min_i32(box.width / map->width, box.height / map->height);
    const Box whole = box_around(box_centre(box), map->width * cell, map->height * cell);
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            const Colour paper =
                ink_colour(look.grounds[map->terrain[y][x]].paper, theme_team(true, false));
            canvas_fill(canvas, (Box){whole.x + x * cell, whole.y + y * cell, cell, cell},
                        colour_scale(paper, 160));
        }
    }
    draw_map_towers(canvas, (Point){whole.x, whole.y}, cell, rules, map, colour_blind);
}
