#include "stage.h"

enum {
    EXAMPLE_DEPLOY_MS = 1500,
};

static void draw_flyer(Canvas *canvas, Token token, Box body, bool friendly, ViewOptions options) {
    const UnitKind kind = {.size = 1, .body = BODY_AIR};
    const UnitArt art = art_plain_unit("F");
    token.kind = &kind;
    token.art = &art;
    token.brush.team = theme_team(friendly, options.colour_blind);
    token_draw_shadow(canvas, &token, body);
    token_draw(canvas, &token, body);
}

void sign_draw_example(Canvas *canvas, Box box, Sign sign, ViewOptions options, int64_t now_ms) {
    const bool hostile = sign == SIGN_ENEMY || sign == SIGN_DOOMED;
    const UnitKind kind = {.size = 1, .body = BODY_GROUND};
    const UnitArt art = art_plain_unit("T");
    const Box body = box_around(box_centre(box), DOTS, DOTS);
    Token token = {.art = &art,
                   .kind = &kind,
                   .brush = {.team = theme_team(!hostile, options.colour_blind),
                             .hostile = hostile,
                             .now = now_ms,
                             .steady = options.reduce_flashing},
                   .lost = sign == SIGN_HURT ? FULL / 2 : 0};
    statuses_show(&token, sign);
    const Box clip = canvas_clip(canvas, box);
    canvas_fill(canvas, box, COLOUR_RGB(0x1C3020));
    if (sign == SIGN_CHARGING || sign == SIGN_HASTED) {
        statuses_draw_wake(canvas, body, (Point){0, -FULL}, sign, now_ms);
    }
    if (sign == SIGN_FLYING) {
        draw_flyer(canvas, token, box_moved(body, 0, -DOTS / 2), true, options);
    } else if (sign == SIGN_UNDERGROUND) {
        token_draw_hatch(canvas, &token, box_inset(body, -DOTS / 2));
    } else {
        token_draw(canvas, &token, body);
    }
    if (sign == SIGN_SHARED) {
        draw_flyer(canvas, token, box_moved(body, 3 * DOTS / 4, -DOTS / 2), false, options);
    } else if (sign == SIGN_HURT) {
        token_draw_bar(canvas, token_bar_box(&kind, body), FULL / 2, 0);
    } else if (sign == SIGN_DEPLOYING) {
        token_draw_progress(canvas, &token, body, cycle(now_ms, EXAMPLE_DEPLOY_MS));
    } else if (sign == SIGN_ASLEEP) {
        statuses_draw_sleep(canvas, box_moved(body, -DOTS / 8, 0), now_ms);
    } else if (sign == SIGN_DOOMED) {
        kills_draw_mark(canvas, token_bounds(&kind, body));
    }
    canvas_unclip(canvas, clip);
}
