// The way into an act: its country, its name, and the boss at its end.
#include "page_parts.h"
#include "scenes.h"
#include "strip.h"

enum {
    VISTA_END_ROW = 20,
    ARRIVAL_MS = 2200,
    STRIDE_MS = 180,
};

static void enter(App *app, void *state) {
    (void)state;
    mixer_play_cue(app->mixer, CUE_PASSAGE);
}

static void draw(App *app, void *state, Canvas *canvas) {
    (void)app;
    const Journey *journey = *(Journey **)state;
    const Tableau tableau = tableau_paint(journey_country(journey), canvas, VISTA_END_ROW, 0);
    const int32_t age = (int32_t)min_i64(journey_age_ms(journey), ARRIVAL_MS);
    const int32_t hop = age / STRIDE_MS % 2 * DOTS / 4;
    tableau_add(&tableau, "boss", 21, 6, true);
    country_draw_landmark(&tableau.country, canvas,
                          box_moved(tableau_place(&tableau, 7, 4),
                                    scale_i32(-8 * DOTS, ARRIVAL_MS - age, ARRIVAL_MS), DOTS - hop),
                          "traveller", (LandmarkLook){0});
    draw_headline(canvas, box_cells(1, 4, CANVAS_COLUMNS - 2, 2), THEME_GOLD,
                  journey->book->acts[journey->run->act].name);
}

static void list_widgets(App *app, void *state, Ui *ui) {
    Journey *journey = *(Journey **)state;
    const Run *run = journey->run;
    const StopWords boss = stop_words(journey->book, run, map_boss(&run->map));
    const Note rule = emblem_note(boss.emblem, true);
    journey_list_title(journey, ui, run->day != 0 ? "Today's run" : "Expedition");
    ui_paragraph(ui, box_moved(box_text(UI_MARGIN, VISTA_END_ROW, UI_WIDTH, 3), 0, DOTS / 4),
                 ALIGN_CENTRE, THEME_TEXT, journey->book->acts[run->act].about);
    ui_heading(ui, box_text(UI_MARGIN, VISTA_END_ROW + 4, UI_WIDTH, 1), "The boss of this act");
    notes_draw(ui_canvas(ui),
               box_moved(box_text(UI_MARGIN, VISTA_END_ROW + 5, UI_WIDTH, 5), 0, DOTS / 4), &rule,
               1);
    if (ui_button_as(ui, foot_button(), "To the map", BUTTON_PRIMARY)) {
        app_pop(app);
        map_push(journey);
    }
    strip_list(journey, ui);
}

void passage_push(Journey *journey) {
    static const Screen screen = {.name = "passage",
                                  .state_size = sizeof(Journey *),
                                  .enter = enter,
                                  .draw = draw,
                                  .widgets = list_widgets};
    journey_push(journey, &screen);
}
