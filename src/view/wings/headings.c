// The line over each part of a wing.
#include "internal.h"

// Takes the heading's row, and rules it from `used` dots on.
static void finish_heading(const Stage *stage, Box *box, int32_t used) {
    const Box row = box_take_top(box, HEADING_DOTS);
    const int32_t left = used + TEXT_DOTS;
    canvas_fill(stage->canvas, (Box){row.x + left, row.y + DOTS / 2, row.width - left, LINE_DOTS},
                THEME_RAISED);
}

void panel_heading(const Stage *stage, Box *box, Colour colour, const char *text) {
    const Box row = {box->x, box->y, box->width, DOTS};
    finish_heading(stage, box,
                   canvas_label_sized(stage->canvas, row, ALIGN_LEFT, DOTS, colour, text));
}

void panel_side_heading(const Stage *stage, Box *box, Side side) {
    if (layout_has_teams(&stage->layout)) {
        const Box row = {box->x, box->y, box->width, DOTS};
        finish_heading(stage, box, teams_draw_names(stage, side, row, ALIGN_LEFT));
    } else {
        panel_heading(stage, box, stage_team(stage, side).light, stage_side_name(stage, side).text);
    }
}
