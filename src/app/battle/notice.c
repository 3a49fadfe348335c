// The panel over a match that is held up for a player.
#include "gfx/paragraph.h"
#include "screen.h"

enum {
    PANEL_COLUMNS = 46,
    TEXT_WIDTH = PANEL_COLUMNS - 4,
};

bool notice_offers_choice(const Battle *battle) {
    return battle->status->can_claim_win || battle->status->can_seat_bot;
}

static void list_choices(Battle *battle, Ui *ui, Box row) {
    const RunnerStatus *status = battle->status;
    const bool both = status->can_claim_win && status->can_seat_bot;
    const Box half = {row.x + (both ? 0 : row.width / 4), row.y, row.width / 2, row.height};
    // The milder one comes first, and has the focus.
    if (status->can_seat_bot && ui_button_as(ui, half, "Let a bot play", BUTTON_PRIMARY)) {
        runner_seat_bot(battle->runner);
    }
    if (status->can_claim_win &&
        ui_button_as(ui, box_moved(half, both ? half.width : 0, 0), "Claim the win",
                     both ? BUTTON_PLAIN : BUTTON_PRIMARY)) {
        runner_claim_win(battle->runner);
    }
}

static const char *last_line(const Battle *battle) {
    if (!notice_offers_choice(battle)) {
        return battle->status->prospect.text;
    }
    return battle->status->can_seat_bot ? "Or wait. A bot plays only until they return."
                                        : "Or go on waiting.";
}

void notice_widgets(Battle *battle, Ui *ui) {
    const RunnerStatus *status = battle->status;
    if (!status->has_notice || status->ended || battle->ended) {
        return;
    }
    const bool offers = notice_offers_choice(battle);
    const char *last = last_line(battle);
    const int32_t headline_rows = paragraph_rows(status->headline.text, TEXT_WIDTH);
    const int32_t detail_rows = status->detail.text[0] != '\0' ? 1 : 0;
    const int32_t rows = headline_rows + detail_rows + (offers ? 3 : 0) + (last[0] != '\0' ? 1 : 0);
    // It grows downwards, so that the lines that are there already stay put.
    const Point centre = box_centre(battle->controls.layout.field);
    const Box panel = {centre.x - PANEL_COLUMNS * TEXT_DOTS / 2, centre.y - 3 * DOTS,
                       PANEL_COLUMNS * TEXT_DOTS, (rows + 1) * DOTS};
    Box line = {panel.x + TEXT_DOTS, panel.y + DOTS / 2, panel.width - 2 * TEXT_DOTS, DOTS};
    canvas_fill(ui_canvas(ui), panel, colour_fade(THEME_BACKGROUND, 94));
    canvas_frame(ui_canvas(ui), panel, 2 * LINE_DOTS, THEME_WARNING);
    ui_paragraph(ui,
                 (Box){line.x + TEXT_DOTS, line.y, TEXT_WIDTH * TEXT_DOTS, headline_rows * DOTS},
                 ALIGN_CENTRE, THEME_WARNING, status->headline.text);
    line.y += headline_rows * DOTS;
    ui_label(ui, line, ALIGN_CENTRE, THEME_TEXT, "%s", status->detail.text);
    line.y += detail_rows * DOTS;
    if (offers) {
        list_choices(battle, ui, (Box){line.x, line.y + DOTS / 2, line.width, 2 * DOTS});
        line.y += 3 * DOTS;
    }
    ui_label(ui, line, ALIGN_CENTRE, THEME_MUTED, "%s", last);
}
