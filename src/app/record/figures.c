// What the record's tabs draw alike.
#include "pages.h"

void record_draw_figure(Ui *ui, int32_t place, int64_t number, Colour colour, const char *word) {
    const Point at = {CANVAS_WIDTH / 2 + place * 8 * DOTS, RECORD_TOP * DOTS + DOTS / 2};
    canvas_title(ui_canvas(ui), at, ALIGN_CENTRE, number < 1000 ? 2 * DOTS : DOTS, colour,
                 message_of("%lld", (long long)number).text);
    canvas_text_at(ui_canvas(ui), (Point){at.x, at.y + 2 * DOTS}, ALIGN_CENTRE, DOTS, THEME_MUTED,
                   word);
}

void record_draw_score(Ui *ui, Box row, int32_t each, Score score) {
    ui_label(ui, record_column(row, 0, each), ALIGN_RIGHT, THEME_GOOD, "%d", (int)score.wins);
    ui_label(ui, record_column(row, each, each), ALIGN_RIGHT, THEME_MUTED, "%d", (int)score.draws);
    ui_label(ui, record_column(row, 2 * each, each), ALIGN_RIGHT, THEME_BAD, "%d",
             (int)score.losses);
}

void record_draw_shares(Ui *ui, Box box, int64_t wins, int64_t draws, int64_t losses) {
    const int64_t games = wins + draws + losses;
    if (games == 0) {
        return;
    }
    Canvas *canvas = ui_canvas(ui);
    canvas_fill(canvas, box, colour_mix(THEME_PANEL, THEME_BAD, 45));
    Box share = box;
    share.width = (int32_t)((wins + draws) * box.width / games);
    canvas_fill(canvas, share, THEME_MUTED);
    share.width = (int32_t)(wins * box.width / games);
    canvas_fill(canvas, share, THEME_GOOD);
}

void record_draw_nothing(Ui *ui, const char *text) {
    ui_paragraph(ui, box_text(8, 18, 40, 5), ALIGN_CENTRE, THEME_MUTED, text);
}
