from benefits.client.descriptors import descriptor_set


def test_every_proto_names_the_go_package_that_matches_its_folder():
    ours = [file for file in descriptor_set().file if file.name.startswith("benefits/")]

    assert ours
    for file in ours:
        _, area, version = file.package.split(".")
        assert file.options.go_package == f"benefits/{area}/{version};{area}{version}", file.name
