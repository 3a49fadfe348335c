#include "base/embedded.h"
#include "content/data.h"
#include "os/folder.h"

bool data_export(const char *folder, Error *error) {
    OsPath path;
    for (size_t i = 0; i < embedded_data.count; i++) {
        if (!os_path_join(&path, folder, embedded_data.files[i].path, error)) {
            return false;
        }
        if (os_file_exists(path.text)) {
            return error_set(error, "%s is already there; name a new folder", path.text);
        }
    }
    for (size_t i = 0; i < embedded_data.count; i++) {
        const EmbeddedFile *file = &embedded_data.files[i];
        if (!os_path_join(&path, folder, file->path, error) ||
            !os_folder_make(os_path_parent(path.text).text, error) ||
            !os_file_replace(path.text, file->bytes, file->size, error)) {
            return false;
        }
    }
    return true;
}
