// The record's screen.
#include "app/openers.h"
#include "pages.h"

typedef enum {
    TAB_RIVALS,
    TAB_MATCHES,
    TAB_TOURNAMENTS,
} Tab;

typedef struct {
    int32_t tab;
    ListState rivals;
    TalliesPage tallies;
    TournamentsPage tournaments;
} RecordScreen;

static void list_widgets(App *app, void *state, Ui *ui) {
    static const char *const tabs[] = {"Rivals", "Matches", "Tournaments"};
    RecordScreen *screen = state;
    if (ui_page(ui, "Your record")) {
        app_pop(app);
    }
    ui_focus_first(ui);
    ui_tabs(ui, box_text(UI_MARGIN, UI_PAGE_TOP, UI_WIDTH, 2), &screen->tab, tabs, COUNT_OF(tabs));
    switch ((Tab)screen->tab) {
    case TAB_RIVALS:
        rivals_page_list(&screen->rivals, &profile_record(app->profile)->rivals, ui);
        break;
    case TAB_MATCHES:
        tallies_page_list(&screen->tallies, profile_record(app->profile), ui);
        break;
    case TAB_TOURNAMENTS:
        tournaments_page_list(&screen->tournaments, profile_tournaments(app->profile), ui);
        break;
    }
}

static const Screen record_screen = {
    .name = "record",
    .state_size = sizeof(RecordScreen),
    .widgets = list_widgets,
};

void record_open(App *app) {
    RecordScreen *screen = app_push(app, &record_screen);
    if (screen != NULL) {
        screen->tab = profile_record(app->profile)->rivals.count > 0 ? TAB_RIVALS : TAB_MATCHES;
    }
}
