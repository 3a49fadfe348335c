#include "profile/settings.h"

#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

Settings settings_default(void) {
    return (Settings){
        .name = DEFAULT_NAME,
        .master_volume = 80,
        .music_volume = 60,
        .effects_volume = 100,
        .input_delay = 10,
        .allow_spectators = true,
    };
}

bool settings_have_name(const Settings *settings) {
    return settings->name_asked ||
           (settings->name[0] != '\0' && strcmp(settings->name, DEFAULT_NAME) != 0);
}

static int32_t find_binding(const Settings *settings, const char *action) {
    for (int32_t i = 0; i < settings->binding_count; i++) {
        if (strcmp(settings->bindings[i].action, action) == 0) {
            return i;
        }
    }
    return NONE;
}

const char *settings_binding(const Settings *settings, const char *action) {
    const int32_t index = find_binding(settings, action);
    return index == NONE ? NULL : settings->bindings[index].keys;
}

bool settings_bind(Settings *settings, const char *action, const char *keys) {
    int32_t index = find_binding(settings, action);
    if (keys == NULL) {
        if (index != NONE) {
            settings->binding_count--;
            memmove(&settings->bindings[index], &settings->bindings[index + 1],
                    sizeof(Binding) * (size_t)(settings->binding_count - index));
        }
        return true;
    }
    Binding binding = {{0}, {0}};
    if ((index == NONE && settings->binding_count == MAX_BINDINGS) ||
        !utf8_copy_clean(binding.action, sizeof binding.action, action) ||
        !utf8_copy_clean(binding.keys, sizeof binding.keys, keys)) {
        return false;
    }
    index = index == NONE ? settings->binding_count++ : index;
    settings->bindings[index] = binding;
    return true;
}

void settings_remember_address(Settings *settings, const char *address) {
    char clean[ADDRESS_SIZE] = {0};
    if (!utf8_copy_clean(clean, sizeof clean, address) || clean[0] == '\0') {
        return;
    }
    int32_t old = 0;
    while (old < settings->recent_count &&
           !text_equal_ignoring_case(settings->recent_addresses[old], clean)) {
        old++;
    }
    old = min_i32(old, MAX_RECENT_ADDRESSES - 1);
    settings->recent_count = max_i32(settings->recent_count, old + 1);
    memmove(settings->recent_addresses[1], settings->recent_addresses[0],
            sizeof clean * (size_t)old);
    memcpy(settings->recent_addresses[0], clean, sizeof clean);
}
