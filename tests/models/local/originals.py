"""Models as their makers run them, in torch, to compare our conversions with."""


def quiet_transformers():
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    return transformers


def load_pretrained(class_name, folder, **options):
    return getattr(quiet_transformers(), class_name).from_pretrained(folder, local_files_only=True, **options).eval()
