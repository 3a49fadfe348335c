// Past tournaments, and the final standings of the one that is chosen.
#include "app/match_words.h"
#include "pages.h"

enum {
    PODIUM = 3,
    LIST_TOP = 9,
    LIST_ROWS = 8,
    STANDINGS_TOP = LIST_TOP + LIST_ROWS + 1,
};

static Colour colour_of_place(int32_t place) {
    static const Colour medals[PODIUM] = {THEME_GOLD, COLOUR_RGB(0xC9D3E6), COLOUR_RGB(0xD99358)};
    return place >= 1 && place <= PODIUM ? medals[place - 1] : THEME_MUTED;
}

static void draw_totals(Ui *ui, const PastTournaments *past) {
    int32_t won = 0;
    int32_t placed = 0;
    int32_t played = 0;
    for (const PastTournament *each = past->items; each < past->items + past->count; each++) {
        const int32_t place = each->cut_short ? 0 : each->own_place;
        won += place == 1;
        placed += place >= 1 && place <= PODIUM;
        played += each->own_place > 0;
    }
    record_draw_figure(ui, -1, won, THEME_GOLD, "won");
    record_draw_figure(ui, 0, placed, colour_of_place(2), "in the top three");
    record_draw_figure(ui, 1, played, THEME_MUTED, "played");
}

static const char *ordinal_ending(int32_t number) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    return number / 10 != 1 && number % 10 < COUNT_OF(endings) ? endings[number % 10] : "th";
}

static void draw_tournament(Ui *ui, Box row, const PastTournament *tournament) {
    const int32_t place = tournament->own_place;
    ui_label(ui, record_column(row, 1, 16), ALIGN_LEFT, THEME_MUTED, "%s",
             words_date(tournament->date).text);
    ui_label(ui, record_column(row, 19, 18), ALIGN_LEFT, THEME_TEXT, "%s", tournament->format);
    const Box right = record_column(row, 37, 13);
    if (tournament->cut_short || place == 0) {
        ui_label(ui, right, ALIGN_RIGHT, THEME_MUTED,
                 tournament->cut_short ? "stopped" : "watched");
    } else {
        ui_label(ui, right, ALIGN_RIGHT, colour_of_place(place), "%d%s of %d", (int)place,
                 ordinal_ending(place), (int)tournament->count);
    }
}

static void list_standings(Ui *ui, ListState *list, const PastTournament *tournament) {
    const Box top = box_text(UI_MARGIN, STANDINGS_TOP, UI_WIDTH, 1);
    const char *what = tournament->cut_short ? "When it was stopped" : "Final standings";
    ui_heading(ui, record_column(top, 0, 33),
               tournament->best_of > 1
                   ? message_of("%s, best of %d", what, (int)tournament->best_of).text
                   : what);
    ui_label(ui, record_column(top, 0, 50), ALIGN_RIGHT, THEME_MUTED, "Won Drawn  Lost");
    const ListResult rows = ui_list(ui, box_text(UI_MARGIN, STANDINGS_TOP + 1, UI_WIDTH, 16), list,
                                    tournament->count, 1);
    for (int32_t i = rows.first; i < rows.end; i++) {
        const Box row = ui_list_row(&rows, i);
        const Placing *placing = &tournament->placings[i];
        const bool own = i + 1 == tournament->own_place;
        ui_label(ui, record_column(row, 0, 3), ALIGN_RIGHT, colour_of_place(i + 1), "%d",
                 (int)i + 1);
        if (i < PODIUM && !tournament->cut_short) {
            view_draw_crown(ui_canvas(ui), (Point){row.x + 4 * TEXT_DOTS, row.y},
                            colour_of_place(i + 1));
        }
        ui_label(ui, record_column(row, 7, 27), ALIGN_LEFT, own ? THEME_GOLD : THEME_TEXT, "%s%s",
                 placing->name, own ? " (you)" : "");
        record_draw_score(ui, record_column(row, 32, 18), 6, placing->score);
    }
}

void tournaments_page_list(TournamentsPage *page, const PastTournaments *past, Ui *ui) {
    if (past->count == 0) {
        record_draw_nothing(ui, "Play in a tournament, or watch one to its end, and its final "
                                "standings are kept here.");
        return;
    }
    draw_totals(ui, past);
    const ListResult rows = ui_list(ui, box_text(UI_MARGIN, LIST_TOP, UI_WIDTH, LIST_ROWS),
                                    &page->tournaments, past->count, 1);
    for (int32_t i = rows.first; i < rows.end; i++) {
        draw_tournament(ui, ui_list_row(&rows, i), &past->items[i]);
    }
    if (rows.changed) {
        page->placings = (ListState){0};
    }
    list_standings(ui, &page->placings, &past->items[page->tournaments.selected]);
}
