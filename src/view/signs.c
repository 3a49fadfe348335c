#include "stage.h"

enum {
    EXAMPLE_DEPLOY_MS = 1500,
};

void sign_draw_example(Canvas *canvas, Box box, Sign sign, ViewOptions options, int64_t now_ms) {
    const bool flying = sign == SIGN_FLYING;
    const UnitKind kind = {.size = 1, .body = flying ? BODY_AIR : BODY_GROUND};
    const UnitArt art = art_plain_unit("T");
    const Box body = box_moved(box_around(box_centre(box), DOTS, DOTS), 0, flying ? -DOTS / 2 : 0);
    const Brush brush = {.team = theme_team(sign != SIGN_ENEMY, options.colour_blind),
                         .hostile = sign == SIGN_ENEMY,
                         .now = now_ms,
                         .wash = sign == SIGN_FROZEN ? FROZEN_WASH : 0,
                         .steady = options.reduce_flashing,
                         .negative = sign == SIGN_COPY};
    const Box clip = canvas_clip(canvas, box);
    canvas_fill(canvas, box, COLOUR_RGB(0x1C3020));
    if (flying) {
        units_draw_flyer_shadow(canvas, body);
        figure_draw_wings(canvas, &art, body, &brush);
        figure_draw_outline(canvas, &art, body, &brush);
        figure_draw(canvas, &art, &kind, body, &brush);
    } else if (sign == SIGN_CLOAKED) {
        figure_draw_cloaked(canvas, &art, body, &brush);
    } else if (sign == SIGN_UNDERGROUND) {
        figure_draw_hatch(canvas, &art, box_inset(body, -DOTS / 2), &brush);
    } else {
        figure_draw_plate(canvas, body, sign == SIGN_HURT ? FULL / 2 : FULL, &brush);
        figure_draw(canvas, &art, &kind, body, &brush);
    }
    if (sign == SIGN_DEPLOYING) {
        statuses_draw_progress(canvas, body, cycle(now_ms, EXAMPLE_DEPLOY_MS));
    }
    statuses_draw_frame(canvas, body, sign, now_ms);
    statuses_draw_badge(canvas, body, sign, now_ms);
    canvas_unclip(canvas, clip);
}
