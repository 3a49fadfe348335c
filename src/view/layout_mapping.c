// Between the world and the screen, however the arena is turned.
#include "view/layout.h"

// `size` is the far corner on the screen, in the point's units.
static Point reflect(const Layout *layout, Point point, Point size) {
    return layout->near == SIDE_BLUE ? point : (Point){size.x - point.x, size.y - point.y};
}

static Point seen_from_world(const Layout *layout, Point world, Point size) {
    return reflect(layout, layout->turned ? (Point){world.y, size.y - world.x} : world, size);
}

static Point last_cell(const Layout *layout) {
    return (Point){layout->columns - 1, layout->rows - 1};
}

Cell layout_world_cell(const Layout *layout, Point seen) {
    const Point blue = reflect(layout, seen, last_cell(layout));
    return layout->turned ? (Cell){layout->rows - 1 - blue.y, blue.x} : (Cell){blue.x, blue.y};
}

Cell layout_home_cell(const Layout *layout, int32_t seat) {
    Point near = layout->sideways ? (Point){layout->columns / 4, layout->rows / 2}
                                  : (Point){layout->columns / 2, layout->rows * 2 / 3};
    if (layout->paired) {
        near.x += layout_is_lead(layout, seat) ? -near.x / 2 : near.x / 2 - 1;
    }
    const Point far = {layout->columns - 1 - near.x, layout->rows - 1 - near.y};
    return layout_world_cell(layout, layout_is_near(layout, seat) ? near : far);
}

Point layout_to_screen(const Layout *layout, Vec world) {
    const Point size = {layout->columns * CELL, layout->rows * CELL};
    const Point seen = seen_from_world(layout, (Point){world.x, world.y}, size);
    return (Point){layout->arena.x + divide_rounded(seen.x * layout->cell, CELL),
                   layout->arena.y + divide_rounded(seen.y * layout->cell, CELL)};
}

Box layout_cells_box(const Layout *layout, CellRect world) {
    const Vec centre = {world.x * CELL + world.width * HALF_CELL,
                        world.y * CELL + world.height * HALF_CELL};
    return box_around(layout_to_screen(layout, centre),
                      (layout->turned ? world.height : world.width) * layout->cell,
                      (layout->turned ? world.width : world.height) * layout->cell);
}

bool layout_to_cell(const Layout *layout, Point point, Cell *world) {
    *world =
        layout_world_cell(layout, (Point){divide_down(point.x - layout->arena.x, layout->cell),
                                          divide_down(point.y - layout->arena.y, layout->cell)});
    return box_contains(layout->arena, point) && box_contains(layout->field, point);
}

Cell layout_step(const Layout *layout, Cell world, int32_t right, int32_t down) {
    const Point last = last_cell(layout);
    const Point seen = seen_from_world(layout, (Point){world.x, world.y}, last);
    return layout_world_cell(
        layout, (Point){clamp_i32(seen.x + right, 0, last.x), clamp_i32(seen.y + down, 0, last.y)});
}
