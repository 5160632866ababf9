import { describe, expect, it } from 'vitest';
import { dayOf } from '../../src/data/day';
import { formatIn } from '../../src/text/format';

const en = formatIn('en');
const fr = formatIn('fr');
const plain = (text) => text.replaceAll('\u00a0', ' ');

describe('format', () => {
  it.each([
    [(f) => f.number(1234.56, 1), '1,234.6', '1 234,6'],
    [(f) => f.number(-0.001, 1), '0.0', '0,0'],
    [(f) => f.number(NaN), '–', '–'],
    [(f) => f.signed(-1.25, 2), '−1.25', '−1,25'],
    [(f) => f.significant(0.0012345), '0.00123', '0,00123'],
    [(f) => f.percent(0.424), '42%', '42 %'],
    [(f) => f.percentRange(0.39, 0.451), '39–45%', '39–45 %'],
    [(f) => f.percentRange(0.876, 0.884), '87.6–88.4%', '87,6–88,4 %'],
    [(f) => f.chance(0.9995), '>99%', '>99 %'],
    [(f) => f.chance(0), '<1%', '<1 %'],
    [(f) => f.points(0.015), '1.5 points', '1,5 point'],
    [(f) => f.points(0.01, 0), '1 point', '1 point'],
    [(f) => f.signedPoints(0.032), '+3.2 points', '+3,2 points'],
    [(f) => f.quantity(7.4, '%'), '7.4%', '7,4 %'],
    [(f) => f.day(dayOf(2022, 3, 1)), '1 March 2022', '1er mars 2022'],
    [(f) => f.month(dayOf(2021, 12, 31)), 'December 2021', 'décembre 2021'],
    [(f) => f.ago(1), 'yesterday', 'hier'],
    [(f) => f.ago(500), '16 months ago', 'il y a 16 mois'],
    [(f) => f.list(['A', 'B', 'C']), 'A, B and C', 'A, B et C'],
  ])('writes %s', (write, english, french) => {
    expect(plain(write(en))).toBe(english);
    expect(plain(write(fr))).toBe(french);
  });
});
