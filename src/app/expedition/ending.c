// The end of a run: how it went, what it opened, and a line to send to friends.
#include "base/text.h"
#include "kit.h"
#include "os/clock.h"
#include "page_parts.h"
#include "scenes.h"
#include "strip.h"

enum {
    VISTA_END_ROW = 14,
    WAY_ROW = VISTA_END_ROW + 3,
    WAY_ROWS = 7,
    NEWS_ROW = WAY_ROW + WAY_ROWS,
    FIREWORK_MS = 1500,
    FIREWORKS = 3,
};

static void enter(App *app, void *state) {
    const Journey *journey = *(Journey **)state;
    mixer_play_cue(app->mixer, journey->run->phase == RUN_WON ? CUE_VICTORY : CUE_CAMP);
}

static void draw_triumph(const Journey *journey, const Tableau *tableau) {
    static const Colour colours[FIREWORKS] = {THEME_GOLD, THEME_ELIXIR, THEME_GOOD};
    Canvas *canvas = tableau->canvas;
    const Box old_clip = canvas_clip(canvas, tableau->box);
    for (int32_t i = 0; i < FIREWORKS; i++) {
        const int64_t time = journey_age_ms(journey) + (int64_t)i * FIREWORK_MS / FIREWORKS;
        const int32_t burst = (int32_t)(time / FIREWORK_MS % 1000) * FIREWORKS + i;
        const Point at = {(3 + burst * 13 % 23) * DOTS, (5 + burst * 2 % 5) * DOTS};
        country_draw_sparks(&tableau->country, canvas, at, 4 * DOTS, colours[i],
                            time % FIREWORK_MS);
    }
    country_draw_light(&tableau->country, canvas, box_centre(tableau_place(tableau, 14, 4)),
                       6 * DOTS, colour_fade(THEME_GOLD, 34), false);
    canvas_unclip(canvas, old_clip);
    tableau_add(tableau, "boss", 22, 6, false);
    tableau_add(tableau, "crown", 14, 4, false);
    tableau_add(tableau, "traveller", 7, 4, false);
}

// A row for each act.
static void draw_way(const Journey *journey, const Country *country, Canvas *canvas) {
    const Run *run = journey->run;
    const int32_t pitch = min_i32(WAY_ROWS * DOTS / journey->book->act_count, 9 * DOTS / 4);
    const int32_t size = pitch >= 2 * DOTS ? 2 * DOTS : DOTS;
    for (int32_t act = 0; act < journey->book->act_count; act++) {
        const Box row = {DOTS, WAY_ROW * DOTS + act * pitch, UI_WIDTH * TEXT_DOTS, size};
        canvas_fill(canvas, box_inset(row, -LINE_DOTS),
                    act <= run->act ? THEME_PANEL : colour_fade(THEME_PANEL, 40));
        canvas_label_sized(canvas, (Box){row.x + TEXT_DOTS, row.y, 7 * DOTS, size}, ALIGN_LEFT,
                           SMALL_TEXT, act <= run->act ? THEME_MUTED : THEME_DISABLED,
                           journey->book->acts[act].name);
    }
    for (int32_t i = 0; i < run->visit_count; i++) {
        const StopVisit *visit = &run->visits[i];
        const int32_t step = 18 * DOTS / max_i32(run->map.rows, 7) / LINE_DOTS * LINE_DOTS;
        const Box box = {9 * DOTS + visit->row * step, WAY_ROW * DOTS + visit->act * pitch, size,
                         size};
        const bool failed = visit_went_wrong(visit);
        country_draw_landmark(country, canvas, box, stop_kind_id(visit->kind),
                              (LandmarkLook){.hostile = stop_has_foe(visit->kind),
                                             .still = true,
                                             .faded = failed ? 55 : 0});
        if (failed) {
            canvas_glyph(canvas, box, CROSS_GLYPH, THEME_BAD);
        }
    }
}

static void draw(App *app, void *state, Canvas *canvas) {
    (void)app;
    const Journey *journey = *(Journey **)state;
    const Run *run = journey->run;
    const bool won = run->phase == RUN_WON;
    const Tableau tableau =
        tableau_paint(journey_country_of(journey, won ? 0 : run->act, run->seed), canvas,
                      VISTA_END_ROW, won ? 0 : 85);
    if (won) {
        draw_triumph(journey, &tableau);
    } else if (run->last.outcome == OUTCOME_FALLEN) {
        tableau_add(&tableau, "grave", 14, 4, false);
    } else {
        tableau_add(&tableau, "signpost", 17, 4, false);
        country_draw_landmark(&tableau.country, canvas, tableau_place(&tableau, 11, 4), "traveller",
                              (LandmarkLook){.mirrored = true});
    }
    draw_headline(canvas, box_cells(1, 3, CANVAS_COLUMNS - 2, 2), won ? THEME_GOLD : THEME_TEXT,
                  won                                   ? "TRIUMPH"
                  : run->last.outcome == OUTCOME_FALLEN ? "FALLEN"
                                                        : "TURNED BACK");
    int32_t wins = 0;
    run_count_battles(run, &wins);
    const Box line = box_moved(box_text(UI_MARGIN, VISTA_END_ROW, UI_WIDTH, 1), 0, DOTS / 4);
    canvas_label(canvas, line, ALIGN_CENTRE, won ? THEME_GOLD : THEME_TEXT,
                 won ? "You have beaten the last boss." : run_standing(journey->book, run).text);
    canvas_label(canvas, box_moved(line, 0, DOTS), ALIGN_CENTRE, THEME_MUTED,
                 message_of("%s · %d %s won · %s of fighting",
                            journey->book->levels[run->level].name, (int)wins,
                            wins == 1 ? "battle" : "battles",
                            clock_text(run->fought / TICKS_PER_SECOND).text)
                     .text);
    draw_way(journey, &tableau.country, canvas);
    kit_draw_wings(journey, canvas, VISTA_END_ROW);
}

// What the run has opened, or else what there is to come back for.
static Message word_news(const Journey *journey) {
    const Message opened = logbook_opened(journey->logbook, journey->slot);
    const int32_t today = expedition_day(os_wall_seconds());
    const int32_t streak = logbook_streak(journey->logbook, today);
    if (opened.text[0] != '\0') {
        return opened;
    }
    if (journey->run->day != 0 && streak > 0) {
        return message_of("Play %s, for a streak of %d days.",
                          logbook_can_begin_day(journey->logbook, today, NULL) ? "today's run too"
                                                                               : "again tomorrow",
                          (int)streak + 1);
    }
    for (int32_t i = 0; i < journey->book->start_count; i++) {
        const Message lock = logbook_start_lock(journey->logbook, i);
        if (lock.text[0] != '\0') {
            return message_of("%s to open the %s deck.", lock.text, journey->book->starts[i].name);
        }
    }
    return opened;
}

static void list_widgets(App *app, void *state, Ui *ui) {
    Journey *journey = *(Journey **)state;
    const Run *run = journey->run;
    const Message line = run_share_line(
        journey->book, run, run->day != 0 ? logbook_streak(journey->logbook, run->day) : 0);
    const Box buttons = foot_buttons();
    const Box share = box_text(UI_MARGIN, NEWS_ROW + 3, UI_WIDTH, 3);
    journey_list_title(journey, ui, run->day != 0 ? "Today's run" : "Expedition");
    ui_paragraph(ui, box_text(UI_MARGIN, NEWS_ROW, UI_WIDTH, 3), ALIGN_CENTRE, THEME_GOOD,
                 word_news(journey).text);
    ui_panel(ui, box_inset(share, -DOTS / 8));
    ui_paragraph(ui, box_text(UI_MARGIN + 1, NEWS_ROW + 3, UI_WIDTH - 2, 3), ALIGN_LEFT, THEME_TEXT,
                 line.text);
    if (ui_button_as(ui, column_of(buttons, 0, 2), "Copy for friends",
                     run->day != 0 ? BUTTON_PRIMARY : BUTTON_PLAIN)) {
        ui_copy(ui, line.text);
        app_toast(app, TOAST_GOOD, "Copied. Paste it wherever your friends are.");
    }
    if (run->day == 0) {
        ui_focus_first(ui);
    }
    if (ui_button_as(ui, column_of(buttons, 1, 2), run->day != 0 ? "Done" : "Another run",
                     run->day != 0 ? BUTTON_PLAIN : BUTTON_PRIMARY)) {
        app_pop(app);
    }
    strip_list(journey, ui);
}

void ending_push(Journey *journey) {
    static const Screen screen = {.name = "ending",
                                  .state_size = sizeof(Journey *),
                                  .enter = enter,
                                  .draw = draw,
                                  .widgets = list_widgets};
    journey_push(journey, &screen);
}
