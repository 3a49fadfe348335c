// A party's members, a line each.
#include "board.h"
#include "room_words.h"

enum {
    SCORE_COLUMNS = 8
};

void board_draw_member(Canvas *canvas, Box line, int32_t text, const RoomView *view, int32_t number,
                       ViewOptions options) {
    const RoomMember *member = &view->members[number];
    const bool is_own = number == view->member;
    const char *mark = member->role == MEMBER_BOT      ? BOT_MARK
                       : member->role == MEMBER_PLAYER ? PERSON_MARK
                                                       : WATCHER_MARK;
    const Colour colour = member->silent ? THEME_DISABLED
                          : is_own       ? theme_team(true, options.colour_blind).light
                          : member->role == MEMBER_ONLOOKER ? THEME_MUTED
                                                            : THEME_TEXT;
    canvas_label_sized(canvas, line, ALIGN_LEFT, text, member->is_owner ? THEME_GOLD : THEME_MUTED,
                       mark);
    board_draw_name(canvas, (Box){line.x + text, line.y, line.width - text, line.height},
                    ALIGN_LEFT, text, colour, room_member_name(member).text);
}

static bool is_ahead(const RoomMember *member, const RoomMember *other) {
    return member->wins != other->wins ? member->wins > other->wins
                                       : member->losses < other->losses;
}

void hall_draw_scores(Canvas *canvas, Box box, const RoomView *view, ViewOptions options) {
    const Headcount headcount = room_headcount(view);
    int32_t order[MAX_MEMBERS];
    int32_t count = 0;
    for (int32_t i = 0; i < headcount.count; i++) {
        const RoomMember *member = &view->members[headcount.members[i]];
        if (member->role != MEMBER_ONLOOKER || member->wins + member->losses + member->draws > 0) {
            int32_t at = count++;
            for (; at > 0 && is_ahead(member, &view->members[order[at - 1]]); at--) {
                order[at] = order[at - 1];
            }
            order[at] = headcount.members[i];
        }
    }
    const int32_t height = clamp_i32(box.height / max_i32(count, 1), TINY_TEXT, ROOMY_LINE);
    const int32_t text = board_text_height(height);
    for (int32_t i = 0; i < min_i32(count, box.height / height); i++) {
        const RoomMember *member = &view->members[order[i]];
        const Box band = {box.x, box.y + i * height, box.width, height};
        Box line = {band.x + DOTS / 4, band.y, band.width - DOTS / 2, height};
        canvas_fill(canvas, band, i % 2 == 0 ? THEME_PANEL : THEME_BACKGROUND);
        canvas_label_sized(canvas, line, ALIGN_RIGHT, text,
                           i == 0 && member->wins > 0 ? THEME_GOLD : THEME_MUTED,
                           room_member_score(member).text);
        line.width -= SCORE_COLUMNS * text / 2;
        board_draw_member(canvas, line, text, view, order[i], options);
    }
}
