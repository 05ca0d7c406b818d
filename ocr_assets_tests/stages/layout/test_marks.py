import cv2
import numpy as np
import pytest

from ocr_assets.model.geometry import Box, Line, Word
from ocr_assets.stages.layout.marks import find_marks

TEXT = [Line.of([Word("Sample", Box(20, 20, 90, 36))])]


def paper(scale=1):
    return np.full((600 * scale, 500 * scale, 3), 255, np.uint8)


@pytest.mark.parametrize("scale", [1, 4])
def test_lines_and_the_edges_of_a_pale_fill_are_rules(scale):
    image = paper(scale)
    image[100 * scale : 101 * scale, 50 * scale : 450 * scale] = 0
    image[200 * scale : 300 * scale, 50 * scale : 250 * scale] = 240
    rules = [rule.scaled(1 / scale) for rule in find_marks(image, [], has_text=False).rules]
    across = sorted(rule.centre_y for rule in rules if rule.width > rule.height)
    down = sorted(rule.centre_x for rule in rules if rule.width < rule.height)
    assert (across, down) == (
        pytest.approx([100, 200, 300], abs=2),
        pytest.approx([50, 250], abs=2),
    )


def test_a_textured_area_is_a_picture_and_a_flat_one_is_not():
    image = paper()
    image[100:300, 50:250] = np.linspace(0, 200, 200)[:, None]
    image[400:500, 50:250] = 90
    assert find_marks(image, TEXT).pictures == [pytest.approx(Box(50, 100, 250, 300), abs=5)]


def test_a_square_letter_is_no_tick_box():
    image = paper()
    image[20:36, 40:56] = 0
    image[22:34, 42:54] = 255
    assert len(find_marks(image, []).ticks) == 1
    assert find_marks(image, TEXT).ticks == []


def test_colours_tell_a_screen_from_a_photo():
    screen = paper()
    screen[100:220, 50:300] = (198, 248, 220)
    photo = np.random.default_rng(0).integers(150, 220, screen.shape, np.uint8)
    crisp, grainy = (find_marks(image, TEXT).colours for image in (screen, photo))
    assert crisp["tinted_flat_share"] == pytest.approx(0.1, abs=0.02)
    assert crisp["commonest_share"] > 0.85 > 0.01 > grainy["commonest_share"]
    assert grainy["distinct_share"] > 0.5 > crisp["distinct_share"]


@pytest.mark.parametrize("shape", [(1, 1), (3, 4000), (4000, 40, 3), (40, 40)])
def test_an_image_of_any_shape_has_a_look(shape):
    marks = find_marks(np.zeros(shape, np.uint8), TEXT)
    assert (marks.colours["ground_brightness"], list(marks.rules)) == (0, [])


def test_boxes_that_a_pen_has_run_over_or_filled_in():
    image = paper()
    for x in range(50, 400, 80):
        cv2.rectangle(image, (x, 100), (x + 18, 118), (0, 0, 0), 2)
    cv2.polylines(image, [np.array([(132, 108), (138, 116), (158, 90)])], False, (0, 0, 0), 2)
    cv2.line(image, (205, 95), (233, 123), (0, 0, 0), 2)
    cv2.line(image, (205, 123), (233, 95), (0, 0, 0), 2)
    image[103:116, 293:306] = 0
    ticks = sorted(find_marks(image, TEXT).ticks)
    assert [tick.checked for tick in ticks] == [False, True, True, True, False]


def test_square_bullets_and_rings_are_no_tick_boxes():
    image = paper()
    image[100:114, 50:64] = 0
    cv2.circle(image, (200, 200), 9, (0, 0, 0), 3)
    assert find_marks(image, TEXT).ticks == []
