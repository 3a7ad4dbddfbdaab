from scripts import generate_protocol


def test_the_pages_message_types_are_up_to_date():
    written = generate_protocol.TARGET.read_text(encoding="utf-8")
    assert written == generate_protocol.generate(), "Run scripts/generate_protocol.py"
