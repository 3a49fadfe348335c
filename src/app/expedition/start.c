// The Expedition's first page: the run under way or a new one, today's run, and the way to the
// past.
#include "app/openers.h"
#include "gfx/paragraph.h"
#include "kit.h"
#include "os/clock.h"
#include "page_parts.h"
#include "scenes.h"

enum {
    VISTA_END_ROW = 10,
    OWN_ROW = 14,
    OWN_BUTTON_ROW = 23,
    TODAY_ROW = 26,
    TODAY_BUTTON_ROW = 30,
};

typedef struct {
    Journey journey;
    int32_t start, level;
    bool giving_up;
    RunSlot doomed;
} StartPage;

static bool can_go_on(const Journey *journey, RunSlot slot) {
    return run_is_live(logbook_run(journey->logbook, slot)) &&
           logbook_can_play(journey->logbook, slot, NULL);
}

// For the row of cards, as the troops may be the day's run's by now.
static void resume(App *app, void *state) {
    (void)app;
    Journey *journey = &((StartPage *)state)->journey;
    if (can_go_on(journey, SLOT_ORDINARY)) {
        troops_muster(&journey->troops, journey->book,
                      logbook_run(journey->logbook, SLOT_ORDINARY));
    }
}

static void enter(App *app, void *state) {
    StartPage *page = state;
    if (!journey_open(&page->journey, app)) {
        app_pop(app);
        return;
    }
    const Run *last = logbook_run(page->journey.logbook, SLOT_ORDINARY);
    page->start = max_i32(expedition_find_start(page->journey.book, last->start), 0);
    page->level = min_i32(last->level, page->journey.book->level_count - 1);
    resume(app, page);
}

static void leave(App *app, void *state) {
    (void)app;
    journey_close(&((StartPage *)state)->journey);
}

static void draw(App *app, void *state, Canvas *canvas) {
    (void)app;
    const Journey *journey = &((StartPage *)state)->journey;
    const int32_t act =
        can_go_on(journey, SLOT_ORDINARY) ? logbook_run(journey->logbook, SLOT_ORDINARY)->act : 0;
    const Tableau tableau =
        tableau_paint(journey_country_of(journey, act, 1), canvas, VISTA_END_ROW, 0);
    tableau_add(&tableau, "traveller", 6, 4, false);
    tableau_add(&tableau, "battle", 11, 2, true);
    tableau_add(&tableau, "camp", 14, 2, false);
    tableau_add(&tableau, "chest", 17, 2, false);
    tableau_add(&tableau, "boss", 22, 4, true);
    paragraph_draw(
        canvas, box_moved(box_text(UI_MARGIN, VISTA_END_ROW, UI_WIDTH, 3), 0, DOTS / 4),
        ALIGN_CENTRE, THEME_TEXT,
        "Choose your road, and win short battles for cards, upgrades and relics. Damage to "
        "your towers stays, and if your king falls the run is over.");
}

static void list_going_on(StartPage *page, Ui *ui, RunSlot slot, int32_t row, const char *label) {
    const Box buttons = box_text(UI_MARGIN, row, UI_WIDTH, 2);
    if (ui_button_as(ui, wide_button(buttons), label, BUTTON_PRIMARY)) {
        journey_enter(&page->journey, slot);
    }
    ui_tip(ui, "Every step is saved, even in a battle.");
    if (ui_button_as(ui, side_button(buttons), "Give up", BUTTON_DANGER)) {
        page->giving_up = true;
        page->doomed = slot;
    }
    ui_tip(ui, "Ends this run for good. It asks first.");
}

static void draw_run_under_way(const Journey *journey, Ui *ui) {
    Canvas *canvas = ui_canvas(ui);
    const Run *run = logbook_run(journey->logbook, SLOT_ORDINARY);
    const Box line = box_moved(box_text(UI_MARGIN, OWN_ROW + 1, UI_WIDTH, 1), 0, DOTS / 4);
    Error error;
    if (!logbook_can_play(journey->logbook, SLOT_ORDINARY, &error)) {
        ui_paragraph(ui, (Box){line.x, line.y, line.width, 7 * DOTS}, ALIGN_LEFT, THEME_WARNING,
                     error.message);
        return;
    }
    ui_label(ui, line, ALIGN_LEFT, THEME_TEXT, "%s · %s", run_standing(journey->book, run).text,
             journey->book->acts[run->act].name);
    kit_draw_gold(canvas, line, THEME_GOLD, run->gold);
    kit_draw_towers(journey, canvas, box_moved(line, 0, 5 * DOTS / 4), run, NULL);
    draw_card_row(journey->app, canvas,
                  box_moved(box_text(UI_MARGIN, OWN_ROW + 4, UI_WIDTH, 3), 0, -DOTS / 4),
                  journey->troops.rules, &journey->troops.deck);
    for (int32_t i = 0; i < run->relic_count; i++) {
        const Note note = relic_note(journey->book, run->relics[i]);
        const int32_t pitch = min_i32(line.width / run->relic_count, 7 * DOTS / 4);
        note_draw_badge(
            canvas,
            (Box){line.x + i * pitch, (OWN_ROW + 7) * DOTS, pitch - DOTS / 12, pitch - DOTS / 12},
            &note);
    }
}

static void step_through(Ui *ui, int32_t row, const char *label, int32_t *index, int32_t count,
                         const char *name, bool locked) {
    const Message shown =
        message_of("%s%s (%d/%d)", locked ? "Locked: " : "", name, (int)*index + 1, (int)count);
    *index = (*index + count +
              ui_stepper(ui, box_text(UI_MARGIN, row, UI_WIDTH, 2), label, shown.text)) %
             count;
}

static void list_new_run(StartPage *page, Ui *ui) {
    Journey *journey = &page->journey;
    const Expedition *book = journey->book;
    const Start *start = &book->starts[page->start];
    const Level *level = &book->levels[page->level];
    const Message start_lock = logbook_start_lock(journey->logbook, page->start);
    const Message level_lock = logbook_level_lock(journey->logbook, page->level);
    const Message *lock = start_lock.text[0] != '\0' ? &start_lock : &level_lock;
    const bool locked = lock->text[0] != '\0';
    const Box cards = box_moved(box_text(UI_MARGIN, OWN_ROW + 3, UI_WIDTH, 3), 0, DOTS / 2);
    draw_card_row(journey->app, ui_canvas(ui), cards, book->rules, &start->deck);
    canvas_fill(ui_canvas(ui), cards, colour_fade(THEME_BACKGROUND, lock == &start_lock ? 60 : 0));
    step_through(ui, OWN_ROW + 1, "Deck", &page->start, book->start_count, start->name,
                 lock == &start_lock);
    ui_tip(ui, start->about);
    step_through(ui, OWN_ROW + 7, "Level", &page->level, book->level_count, level->name,
                 level_lock.text[0] != '\0');
    ui_tip(ui, level->about);
    ui_focus_first(ui);
    Error error;
    if (ui_button_as(ui, box_text(UI_MARGIN, OWN_BUTTON_ROW, UI_WIDTH, 2),
                     locked ? message_of("To open it: %s", lock->text).text : "Set out",
                     locked ? BUTTON_DISABLED : BUTTON_PRIMARY)) {
        if (logbook_begin(journey->logbook, page->start, page->level, app_next_seed(journey->app),
                          &error)) {
            journey_enter(journey, SLOT_ORDINARY);
        } else {
            app_alert(journey->app, "Cannot set out", error.message);
        }
    }
    ui_tip(ui, "Every step is saved. A win opens more decks and a harder level.");
}

static void draw_streak(const Journey *journey, Ui *ui, int32_t streak) {
    const Country country = journey_country_of(journey, 0, 0);
    const Box box = box_text(UI_MARGIN + 36, TODAY_ROW + 1, UI_WIDTH - 36, 3);
    country_draw_landmark(&country, ui_canvas(ui),
                          (Box){box.x + DOTS / 2, box.y + DOTS / 3, 2 * DOTS, 2 * DOTS}, "fire",
                          (LandmarkLook){.still = streak == 0, .faded = streak == 0 ? 80 : 0});
    const Box text = {box.x + 3 * DOTS, box.y + DOTS / 2, box.width - 3 * DOTS, DOTS};
    ui_label(ui, text, ALIGN_LEFT, THEME_MUTED, "Streak");
    ui_label(ui, box_moved(text, 0, DOTS), ALIGN_LEFT, streak > 0 ? THEME_GOLD : THEME_MUTED,
             "%d %s", (int)streak, streak == 1 ? "day" : "days");
}

static Message word_today(const Journey *journey, int32_t day) {
    const Run *run = logbook_run(journey->logbook, SLOT_DAILY);
    Error error;
    if (run_is_live(run) && !logbook_can_play(journey->logbook, SLOT_DAILY, &error)) {
        return message_of("%s", error.message);
    }
    if (run_is_live(run) && run->day != day) {
        return message_of("The run of %s is still under way. End it to play today's.",
                          day_words(run->day).text);
    }
    if (run->day == day && logbook_can_play(journey->logbook, SLOT_DAILY, NULL)) {
        return message_of("%s.%s", run_standing(journey->book, run).text,
                          run_is_over(run) ? " A new road opens at midnight." : "");
    }
    return logbook_can_begin_day(journey->logbook, day, &error)
               ? message_of("The same road for everyone, and one try a day.")
               : message_of("%s", error.message);
}

static void list_today(StartPage *page, Ui *ui) {
    Journey *journey = &page->journey;
    const int32_t day = expedition_day(os_wall_seconds());
    const Run *run = logbook_run(journey->logbook, SLOT_DAILY);
    const Box button = box_text(UI_MARGIN, TODAY_BUTTON_ROW, UI_WIDTH, 2);
    const Message words = word_today(journey, day);
    const Box text = box_moved(box_text(UI_MARGIN, TODAY_ROW + 1, 36, 3), 0, DOTS / 2);
    ui_heading(ui, box_text(UI_MARGIN, TODAY_ROW, UI_WIDTH, 1),
               message_of("Today's run, %s", day_words(day).text).text);
    paragraph_draw_sized(ui_canvas(ui), text, ALIGN_LEFT,
                         paragraph_height(words.text, text.width, DOTS) <= 2 * DOTS ? DOTS
                                                                                    : SMALL_TEXT,
                         THEME_TEXT, words.text);
    draw_streak(journey, ui, logbook_streak(journey->logbook, day));
    if (run_is_live(run)) {
        if (!run_is_live(logbook_run(journey->logbook, SLOT_ORDINARY))) {
            ui_focus_first(ui);
        }
        list_going_on(page, ui, SLOT_DAILY, TODAY_BUTTON_ROW, "Go on with the day's run");
    } else if (run->day == day) {
        if (ui_button(ui, button, "See how it went")) {
            journey_enter(journey, SLOT_DAILY);
        }
        ui_tip(ui, "With a line to copy for your friends.");
    } else {
        const bool open = logbook_can_begin_day(journey->logbook, day, NULL);
        if (ui_button_as(ui, button, "Play today's run", open ? BUTTON_PRIMARY : BUTTON_DISABLED) &&
            logbook_begin_day(journey->logbook, day, NULL)) {
            journey_enter(journey, SLOT_DAILY);
        }
        ui_tip(ui, "Your own run waits meanwhile. Play each day to keep the streak alight.");
    }
}

static void ask_to_give_up(StartPage *page, Ui *ui) {
    Journey *journey = &page->journey;
    const Answer answer =
        ui_warn(ui, "Give up?",
                page->doomed == SLOT_DAILY
                    ? "The day's run ends here as lost, and it cannot be tried again."
                    : "The run ends here as lost, with its cards, relics and gold.",
                "End the run", "Keep it");
    page->giving_up = answer == ANSWER_NONE;
    if (answer == ANSWER_YES && logbook_give_up(journey->logbook, page->doomed) &&
        logbook_can_play(journey->logbook, page->doomed, NULL)) {
        journey_enter(journey, page->doomed);
    }
}

static void list_widgets(App *app, void *state, Ui *ui) {
    StartPage *page = state;
    Journey *journey = &page->journey;
    const bool under_way = run_is_live(logbook_run(journey->logbook, SLOT_ORDINARY));
    const bool has_past = logbook_career(journey->logbook)->past_count > 0;
    if (ui_page(ui, "Expedition")) {
        app_pop(app);
    }
    ui_heading(ui, box_text(UI_MARGIN, OWN_ROW, UI_WIDTH, 1), under_way ? "Your run" : "A new run");
    if (under_way) {
        draw_run_under_way(journey, ui);
        list_going_on(page, ui, SLOT_ORDINARY, OWN_BUTTON_ROW, "Go on with your run");
    } else {
        list_new_run(page, ui);
    }
    list_today(page, ui);
    if (ui_button_as(ui, box_moved(box_text(18, TODAY_BUTTON_ROW + 3, 20, 2), 0, -DOTS / 4),
                     "Past runs", has_past ? BUTTON_PLAIN : BUTTON_DISABLED)) {
        past_runs_push(journey);
    }
    ui_tip(ui, has_past ? "How each ended, and with what." : "No run has ended yet.");
    if (page->giving_up) {
        ask_to_give_up(page, ui);
    }
}

void expedition_open(App *app) {
    static const Screen screen = {.name = "expedition",
                                  .state_size = sizeof(StartPage),
                                  .enter = enter,
                                  .resume = resume,
                                  .leave = leave,
                                  .draw = draw,
                                  .widgets = list_widgets};
    app_push(app, &screen);
}
