// The field is drawn as if its cells were DOTS across. The lens then enlarges those marks to the
// layout's own cells, so that no layer has to know how large the arena is shown.
#include "stage.h"

// Along one axis, about the arena's corner. Rounds down, so that neighbours stay neighbours.
static int32_t rescaled(int32_t place, int32_t origin, int32_t to, int32_t from) {
    return origin + divide_down((place - origin) * to, from);
}

static Point rescaled_point(const Layout *screen, Point point, int32_t to, int32_t from) {
    return (Point){rescaled(point.x, screen->arena.x, to, from),
                   rescaled(point.y, screen->arena.y, to, from)};
}

static Box rescaled_box(const Layout *screen, Box box, int32_t to, int32_t from) {
    const Point first = rescaled_point(screen, (Point){box.x, box.y}, to, from);
    const Point last =
        rescaled_point(screen, (Point){box.x + box.width, box.y + box.height}, to, from);
    return (Box){first.x, first.y, last.x - first.x, last.y - first.y};
}

Point lens_to_screen(const Stage *stage, Point point) {
    return rescaled_point(&stage->scene->layout, point, stage->scene->layout.cell, DOTS);
}

Lens lens_open(Stage *stage) {
    const Layout *screen = &stage->scene->layout;
    const Lens lens = {stage->canvas->count, stage->canvas->clip};
    stage->layout.cell = DOTS;
    stage->layout.arena = (Box){screen->arena.x + stage->jolt.x, screen->arena.y + stage->jolt.y,
                                screen->columns * DOTS, screen->rows * DOTS};
    stage->layout.field = rescaled_box(screen, screen->field, DOTS, screen->cell);
    // A dot more than was rounded off, which lens_close trims.
    stage->canvas->clip = box_inset(rescaled_box(screen, lens.clip, DOTS, screen->cell),
                                    screen->cell == DOTS ? 0 : -1);
    return lens;
}

static Mark enlarged(const Layout *screen, Mark mark, Box clip) {
    const bool whole =
        mark.visible.width == mark.box.width && mark.visible.height == mark.box.height;
    Box box = rescaled_box(screen, mark.box, screen->cell, DOTS);
    if (mark.kind != MARK_FILL && mark.kind != MARK_GLOW) { // a glyph keeps its size as it glides
        box.width = mark.box.width * screen->cell / DOTS;
        box.height = mark.box.height * screen->cell / DOTS;
    }
    const Box visible = whole ? box : rescaled_box(screen, mark.visible, screen->cell, DOTS);
    mark.box = box;
    mark.visible = box_overlap(box_overlap(visible, box), clip);
    return mark;
}

void lens_close(Stage *stage, Lens lens) {
    Canvas *canvas = stage->canvas;
    stage->layout = stage->scene->layout;
    canvas->clip = lens.clip;
    if (stage->layout.cell == DOTS) {
        return;
    }
    int32_t kept = lens.first;
    for (int32_t i = lens.first; i < canvas->count; i++) {
        canvas->marks[kept] = enlarged(&stage->layout, canvas->marks[i], lens.clip);
        kept += !box_is_empty(canvas->marks[kept].visible);
    }
    canvas->count = kept;
}
