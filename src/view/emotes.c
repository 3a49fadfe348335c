// Emotes, and the menu that they are picked from.
#include "base/utf8.h"
#include "card_marks.h"
#include "stage.h"

enum {
    EMOTE_MS = 2600,
};

// Beside the king in a corner that fights seldom reach; over a sideways arena, in its own half.
static Box bubble_box(const Stage *stage, int32_t seat, int32_t width) {
    const Box field = stage->layout.field;
    const bool near = layout_is_near(&stage->layout, seat);
    const int32_t height = 11 * DOTS / 4;
    const int32_t left = field.x + DOTS / 3;
    const int32_t right = field.x + field.width - width - DOTS / 3;
    if (layout_has_teams(&stage->layout)) {
        // A corner each, with a row left for a vote to surrender.
        return (Box){layout_is_lead(&stage->layout, seat) ? left : right,
                     near ? field.y + field.height - height - DOTS : field.y + DOTS, width, height};
    }
    if (stage->layout.sideways) {
        const int32_t top =
            max_i32(stage->layout.arena.y - height - 3 * DOTS / 2, field.y + 2 * PIXEL);
        return (Box){near ? left : right, top, width, height};
    }
    return (Box){near ? right : left,
                 near ? field.y + field.height - height - DOTS / 3 : field.y + DOTS / 3, width,
                 height};
}

void emotes_draw_said(const Stage *stage, int32_t seat) {
    const SeatMemory *memory = &stage->view->seats[seat];
    const int32_t age = stage_age(stage, memory->emoted_at, EMOTE_MS);
    if (age == FULL || stage->scene->players[seat].muted ||
        memory->emote >= stage->view->art->emote_count) {
        return;
    }
    const EmoteArt *emote = &stage->view->art->emotes[memory->emote];
    const Brush brush = stage_brush(stage, seat_side(seat));
    const int32_t words = min_i32(utf8_length(emote->says), 16) * TEXT_DOTS;
    const Box whole = bubble_box(stage, seat, 3 * DOTS + (words > 0 ? words + DOTS / 3 : 0));
    const int32_t open = min_i32(min_i32(age, FULL - age) * 20, FULL);
    const Box bubble = box_around(box_centre(whole), whole.width, share_of(whole.height, open));
    const Box clip = canvas_clip(stage->canvas, bubble);
    canvas_fill(stage->canvas, bubble, stage_seat_colour(stage, seat));
    canvas_fill(stage->canvas, box_inset(bubble, 2 * PIXEL), THEME_PANEL);
    picture_draw(stage->canvas, &emote->picture, PICTURE_SIZE,
                 (Box){whole.x + DOTS / 2, box_centre(whole).y - DOTS, 2 * DOTS, 2 * DOTS}, &brush);
    canvas_label(stage->canvas, (Box){whole.x + 3 * DOTS, whole.y, words, whole.height}, ALIGN_LEFT,
                 THEME_TEXT, emote->says);
    canvas_unclip(stage->canvas, clip);
    teams_draw_name_tag(stage, seat, "", (Point){box_centre(whole).x, whole.y});
}

void emotes_draw_menu(const Stage *stage, int32_t seat) {
    const ScenePlayer *player = &stage->scene->players[seat];
    const Art *art = stage->view->art;
    const Brush brush = stage_brush(stage, seat_side(seat));
    const Colour border = stage->layout.paired ? stage_seat_colour(stage, seat) : THEME_BORDER;
    for (int32_t i = 0; player->emote_menu && i < art->emote_count; i++) {
        const Box box = layout_emote_box(&stage->layout, seat, i);
        const bool focused = i == player->emote_focus;
        // The card keys pick the first few; the digits after them are the near player's.
        const char digit[] = {(char)('1' + i), '\0'};
        const bool has_digits =
            seat == stage->layout.leads[stage->layout.near] && player->keys[0] != NULL;
        const char *key = i < MAX_HAND ? player->keys[i] : has_digits ? digit : NULL;
        canvas_fill(stage->canvas, box_inset(box, -2 * PIXEL), THEME_BACKGROUND);
        canvas_fill(stage->canvas, box, focused ? THEME_GOLD : border);
        canvas_fill(stage->canvas, box_inset(box, 2 * PIXEL), focused ? THEME_RAISED : THEME_PANEL);
        picture_draw(stage->canvas, &art->emotes[i].picture, PICTURE_SIZE,
                     box_moved(box_inset(box, DOTS / 2), 3 * PIXEL, 6 * PIXEL), &brush);
        card_draw_key(stage->canvas, box_moved(card_key_cap(key), box.x, box.y), key, false);
    }
    if (player->emote_menu && player->emote_focus >= 0 && player->emote_focus < art->emote_count) {
        const Box box = layout_emote_box(&stage->layout, seat, player->emote_focus);
        const int32_t y =
            box.y > CANVAS_HEIGHT / 2 ? box.y - 2 * DOTS / 3 : box.y + box.height + 2 * DOTS / 3;
        draw_tag(stage->canvas, (Point){box_centre(box).x, y}, box_screen(), THEME_TEXT,
                 art->emotes[player->emote_focus].says);
    }
}
