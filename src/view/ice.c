// Frozen water: where it lies, that it is about to melt, and where a held card would make it.
#include "stage.h"

enum {
    WARNING_TICKS = 3 * TICKS_PER_SECOND,
    CRACKS = 3,
    GLYPH_CRACK = 0x221A,
};

#define ICE COLOUR_RGB(0x7FB2C9)
#define ICE_RIM COLOUR_RGB(0xDDF9FF)

// The world cells of the arena that the step's rectangle overlaps.
static Box cells_under(const Stage *stage, const Step *ford, Vec centre) {
    const Vec half = step_half_size(stage->arena, ford);
    const Point first = {max_i32(centre.x - half.x, 0) / CELL,
                         max_i32(centre.y - half.y, 0) / CELL};
    const Point end = {(centre.x + half.x + CELL - 1) / CELL,
                       (centre.y + half.y + CELL - 1) / CELL};
    return box_overlap((Box){first.x, first.y, end.x - first.x, end.y - first.y},
                       (Box){0, 0, stage->arena->width, stage->arena->height});
}

// Where fords overlap, the ice lasts as long as the last of them.
static void note_time_left(const Stage *stage, Side side, Ticks left[][MAX_ARENA_WIDTH]) {
    const Army *army = &stage->state->armies[side];
    for (const Shot *shot = army->shots; shot < army->shots + army->shot_count; shot++) {
        const Step *step = &stage->rules->effects[shot->effect].steps[shot->step];
        if (step->kind != STEP_FORD) {
            continue;
        }
        const Box cells =
            cells_under(stage, step, arena_to_world(stage->arena, side, shot->position));
        for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
            for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
                left[y][x] = max_i32(left[y][x], step->time - shot->progress);
            }
        }
    }
}

// For its last seconds it darkens, cracks further with each, and throbs.
static void draw_ice(const Stage *stage, Cell cell, Ticks left) {
    const CellGrid *ice = &stage->state->armies[SIDE_BLUE].derived.ice;
    const Box box = stage_cell_box(stage, cell);
    const int32_t luck = scatter(cell.x, cell.y);
    const int32_t cracks = left < WARNING_TICKS ? CRACKS - left * CRACKS / WARNING_TICKS : 0;
    const bool throbs = cracks > 0 && !stage->scene->options.reduce_flashing;
    const Colour water = ink_colour(stage->view->arena.grounds[TERRAIN_WATER].paper,
                                    stage_team(stage, stage->layout.near));
    const int32_t melted = cracks * 14 + (throbs && cycle(stage->now, 500) < FULL / 2 ? 18 : 0);
    const Colour paper = colour_mix(colour_scale(ICE, 94 + luck % 10), water, melted);
    canvas_fill(stage->canvas, box, paper);
    canvas_glyph(
        stage->canvas,
        box_moved(box_inset(box, GLYPH_SMALL), luck % 5 * PIXEL, luck % 7 * PIXEL - 3 * PIXEL), '/',
        colour_mix(paper, ICE_RIM, 70));
    for (int32_t i = 0; i < cracks; i++) {
        const Box crack = {box.x + (luck + i) % 2 * GLYPH_SMALL, box.y + i * GLYPH_SMALL / 2,
                           GLYPH_MEDIUM, GLYPH_MEDIUM};
        canvas_glyph_turned(stage->canvas, crack, GLYPH_CRACK, water, (Turn)((luck + i * 3) % 8));
    }
    for (int32_t i = 0; i < COUNT_OF(box_sides); i++) {
        if (!grid_has(ice, layout_step(&stage->layout, cell, box_sides[i].x, box_sides[i].y))) {
            canvas_fill(stage->canvas, box_edge(box, box_sides[i], 2 * PIXEL),
                        cracks > 0 ? THEME_WARNING : ICE_RIM);
        }
    }
}

void ice_draw(const Stage *stage) {
    const CellGrid *ice = &stage->state->armies[SIDE_BLUE].derived.ice;
    Ticks left[MAX_ARENA_HEIGHT][MAX_ARENA_WIDTH] = {{0}};
    note_time_left(stage, SIDE_BLUE, left);
    note_time_left(stage, SIDE_RED, left);
    for (int32_t y = 0; y < stage->arena->height; y++) {
        for (int32_t x = 0; ice->rows[y] >> (uint32_t)x != 0; x++) {
            if (grid_has(ice, (Cell){x, y})) {
                draw_ice(stage, (Cell){x, y}, left[y][x]);
            }
        }
    }
}

void ice_draw_preview(const Stage *stage, const Step *ford, Vec centre) {
    const Box cells = cells_under(stage, ford, centre);
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            if (grid_has(&stage->arena->water, (Cell){x, y})) {
                const Box box = stage_cell_box(stage, (Cell){x, y});
                canvas_fill(stage->canvas, box, colour_fade(ICE, 60));
                canvas_frame(stage->canvas, box, PIXEL, ICE_RIM);
            }
        }
    }
}
