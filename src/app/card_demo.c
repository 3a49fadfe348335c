#include "app/card_demo.h"

#include <stdlib.h>

#include "app/outfit.h"
#include "view/card_face.h"

void demo_open(Demo *demo, const App *app) {
    *demo = (Demo){.card = NONE};
    demo->campaign = app_load_demos(app);
    demo->rules = malloc(sizeof *demo->rules);
    demo->state = malloc(sizeof *demo->state);
    demo->events = malloc(sizeof *demo->events);
    if (demo->campaign != NULL && demo->rules != NULL && demo->state != NULL &&
        demo->events != NULL) {
        *demo->rules = *app->rules;
        demo->view = view_create(demo->rules, app->art);
    }
}

void demo_close(Demo *demo) {
    view_destroy(demo->view);
    free(demo->campaign);
    free(demo->rules);
    free(demo->state);
    free(demo->events);
}

static void restart(Demo *demo, const App *app) {
    demo->thousandths = 0;
    demo->scene = demo->view != NULL && demo->card != NONE
                      ? demo_scene_for(demo->campaign, app->rules, demo->card)
                      : NULL;
    if (demo->scene != NULL) {
        demo_scene_start(demo->scene, app->rules, demo->rules, demo->state);
        view_reset(demo->view, demo->state);
    }
}

void demo_update(Demo *demo, const App *app, int32_t card) {
    if (card != demo->card || (demo->scene != NULL && (demo->state->tick >= demo->scene->length ||
                                                       demo->state->phase == PHASE_OVER))) {
        demo->card = card;
        restart(demo, app);
    }
    if (demo->scene == NULL || app->hidden) {
        return;
    }
    for (demo->thousandths += app->delta_ms * TICKS_PER_SECOND; demo->thousandths >= BETWEEN_WHOLE;
         demo->thousandths -= BETWEEN_WHOLE) {
        demo_scene_step(demo->scene, demo->card, demo->rules, demo->state, demo->events);
        view_observe(demo->view, demo->state, demo->events);
    }
}

void demo_draw(const Demo *demo, const App *app, Canvas *canvas, Box box) {
    if (demo->scene != NULL) {
        const Vec centre = demo_scene_centre(demo->scene, demo->state->tick, demo->thousandths);
        Scene scene = scene_make(layout_window(demo->rules, demo->state, box, centre));
        scene.options = app_view_options(app);
        scene.options.reduce_shake = true;
        scene.quiet = true;
        scene.between = demo->thousandths;
        view_draw(demo->view, demo->state, &scene, canvas);
    } else if (demo->card != NONE) {
        card_draw_picture(canvas, box_inset(box, 2 * DOTS), app->rules, app->art, demo->card,
                          false);
    }
    canvas_frame(canvas, box, LINE_DOTS, THEME_BORDER);
}
