// The tabs of the record. Each has the rows from RECORD_TOP down, and a state that starts as {0}.
#ifndef APP_RECORD_PAGES_H
#define APP_RECORD_PAGES_H

#include "app/app.h"
#include "profile/record.h"
#include "profile/tournaments.h"

enum {
    RECORD_TOP = 5
};

typedef struct {
    int32_t kind;
    ListState lists[3];
} TalliesPage;

typedef struct {
    ListState tournaments, placings;
} TournamentsPage;

void rivals_page_list(ListState *list, const Rivals *rivals, Ui *ui);
void tallies_page_list(TalliesPage *page, const Record *record, Ui *ui);
void tournaments_page_list(TournamentsPage *page, const PastTournaments *past, Ui *ui);

static inline Box record_column(Box row, int32_t column, int32_t columns) {
    return (Box){row.x + column * TEXT_DOTS, row.y, columns * TEXT_DOTS, row.height};
}

// A large number over a word, in the three rows under the tabs: `place` is -1, 0 or 1.
void record_draw_figure(Ui *ui, int32_t place, int64_t number, Colour colour, const char *word);

// Wins, draws and losses, in three columns of `each` from the row's left.
void record_draw_score(Ui *ui, Box row, int32_t each, Score score);

// The same as shares of one bar.
void record_draw_shares(Ui *ui, Box box, int64_t wins, int64_t draws, int64_t losses);

// In place of an empty list.
void record_draw_nothing(Ui *ui, const char *text);

#endif
