// Wins and losses by opponent, by deck and by partner.
#include "pages.h"

static void draw_totals(Ui *ui, const TallyList *list) {
    int64_t wins = 0;
    int64_t draws = 0;
    int64_t losses = 0;
    for (const Tally *tally = list->items; tally < list->items + list->count; tally++) {
        wins += tally->wins;
        draws += tally->draws;
        losses += tally->losses;
    }
    record_draw_figure(ui, -1, wins, THEME_GOOD, "won");
    record_draw_figure(ui, 0, draws, THEME_MUTED, "drawn");
    record_draw_figure(ui, 1, losses, THEME_BAD, "lost");
    record_draw_shares(ui, (Box){2 * DOTS, 8 * DOTS + 72, 24 * DOTS, 24}, wins, draws, losses);
}

static void draw_tally(Ui *ui, Box row, const Tally *tally) {
    const Score score = {tally->wins, tally->losses, tally->draws};
    const int64_t games = score_played(score);
    const Box line = {row.x, row.y + 24, row.width, DOTS};
    ui_label(ui, record_column(line, 1, 25), ALIGN_LEFT, THEME_TEXT, "%s", tally->name);
    record_draw_score(ui, record_column(line, 26, 18), 6, score);
    ui_label(ui, record_column(line, 44, 6), ALIGN_RIGHT, THEME_TEXT, "%d%%",
             games == 0 ? 0 : (int)(((int64_t)score.wins * WHOLE + games / 2) / games));
    record_draw_shares(ui, (Box){row.x + TEXT_DOTS, row.y + DOTS + 44, 49 * TEXT_DOTS, 12},
                       score.wins, score.draws, score.losses);
}

void tallies_page_list(TalliesPage *page, const Record *record, Ui *ui) {
    static const char *const kinds[] = {"By opponent", "By deck", "By partner"};
    draw_totals(ui, &record->opponents);
    ui_choice(ui, box_text(UI_MARGIN, 10, 22, 2), "", &page->kind, kinds, COUNT_OF(kinds));
    const TallyList *const lists[] = {&record->opponents, &record->decks, &record->partners};
    const TallyList *list = lists[page->kind];
    if (list->count == 0) {
        record_draw_nothing(
            ui, list == &record->partners
                    ? "Finish a match of Teams, and it is counted here under your partner's name."
                    : "Finish a match against a bot or over the network, and it is counted here.");
        return;
    }
    ui_label(ui, box_text(UI_MARGIN + 26, 11, 24, 1), ALIGN_RIGHT, THEME_MUTED,
             "Won Drawn  Lost  Rate");
    const ListResult rows = ui_list(ui, box_text(UI_MARGIN, 12, UI_WIDTH, 22),
                                    &page->lists[page->kind], list->count, 2);
    const Tally *chosen = &list->items[page->lists[page->kind].selected];
    if (chosen->forfeit_wins + chosen->forfeit_losses > 0) {
        ui_label(ui, box_text(UI_MARGIN, 34, UI_WIDTH, 2), ALIGN_RIGHT, THEME_MUTED,
                 "Of these, %d won and %d lost by forfeit", (int)chosen->forfeit_wins,
                 (int)chosen->forfeit_losses);
    }
    for (int32_t i = rows.first; i < rows.end; i++) {
        draw_tally(ui, ui_list_row(&rows, i), &list->items[i]);
    }
}
