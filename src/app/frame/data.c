// Loading the data, and swapping it under the open screens.
#include <stdlib.h>

#include "bot/contender.h"
#include "content/campaign.h"
#include "content/mod_report.h"
#include "content/sounds.h"
#include "expedition/book.h"
#include "frame.h"
#include "profile/record.h"

void loaded_free(LoadedData *data) {
    sounds_free(data->sounds);
    art_free(data->art);
    content_free(data->content);
    *data = (LoadedData){0};
}

static void open_other_parts(LoadedData *data, bool silent, Faults *faults) {
    const DataSource source = data->content->source;
    const Rules *rules = &data->content->rules;
    data->art = art_load(source, rules, faults);
    if (!silent || data_mods_have(source, "sound")) {
        data->sounds = sounds_load(source, rules, faults);
    }
    // Their screens load these later, when it is too late to leave the mod out.
    if (data_mods_have(source, "campaign")) {
        free(campaign_load(source, rules, faults));
    }
    if (data_mods_have(source, "expedition")) {
        expedition_free(expedition_load(data->content, faults));
    }
    // For the warning that the window does not play them.
    if (data_mods_have(source, "bots")) {
        free(contender_book_load(source, faults));
    }
}

bool loaded_open(LoadedData *data, DataSource source, bool silent, Faults *faults) {
    *data = (LoadedData){.content = content_load(source, faults)};
    if (data->content != NULL) {
        open_other_parts(data, silent, faults);
    }
    if (faults->count > 0) {
        loaded_free(data);
        mod_name_causes(source, faults);
    }
    return faults->count == 0;
}

void loaded_adopt(App *app, LoadedData data) {
    AppFrame *frame = app->frame;
    LoadedData old = {frame->content, frame->art, frame->sounds};
    frame->content = data.content;
    frame->art = data.art;
    frame->sounds = data.sounds;
    if (!frame->silent && old.content == NULL) {
        app->mixer = mixer_create(data.sounds);
    }
    profile_know_presets(app->profile, data.content);
    for (int32_t i = 0; i < frame->depth; i++) {
        wearing_turn_to(app, i);
        frame->stack[i].screen->content_changed(app, frame->stack[i].state);
    }
    wearing_turn_to(app, frame->depth - 1);
    frame->unsettled = true;
    loaded_free(&old);
}
