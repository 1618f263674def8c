### Model-translated from English. No native speaker has checked it.

## catalogue

catalogue-every-pattern = Todos los patrones
catalogue-designs-and-selections-that = Los diseños y las selecciones que guardaste

## describe

describe-grows-linearly = Crece linealmente
describe-seems-to-grow-linearly = Parece crecer linealmente
describe-grows-quadratically = Crece cuadráticamente
describe-seems-to-grow-quadratically = Parece crecer cuadráticamente
describe-nothing-lives = No hay nada vivo
describe-still-life = Vida estática
describe-objects-that-never-meet = Objetos que nunca se encuentran
describe-too-large-to-tell = Demasiado grande para saberlo
describe-not-identified = Sin identificar
describe-it-had-not-been = Hasta entonces no se pudo demostrar que se estabilice o se repita.
describe-north = norte
describe-north-east = noreste
describe-east = este
describe-south-east = sureste
describe-south = sur
describe-south-west = suroeste
describe-west = oeste
describe-north-west = noroeste
describe-object-of = Objeto de { $cells }
describe-spaceship-period = Nave, periodo { $period }
describe-oscillator-period = Oscilador, periodo { $period }
describe-still-life-of-cells = Vida estática de { $cells } células
describe-ends-as-in = Termina con { $cells } en { $objects }.
describe-ends-as = Termina con { $cells }.
describe-flies-at-and-sends = Vuela al { $direction } a { $speed } y lanza { $emits } en cada periodo.
describe-flies-at-leaves-trail = Vuela al { $direction } a { $speed }, deja un rastro y lanza { $emits } en cada periodo.
describe-flies-at-and-leaves = Vuela al { $direction } a { $speed } y deja un rastro.
describe-sends-in-each-period = Lanza { $emits } en cada periodo.
describe-flies-with-period-and = Vuela al { $direction }, con periodo { $period } y { $cells }.
describe-heat-that-many-cells = { $cells }. Calor { $heat }: son las células que cambian en una generación.
describe-that-never-change = { $cells }, siempre sin cambios.
describe-to = De { $least } a { $cells }
describe-unknown-after = No se sabe tras { $generations }
describe-settles-at-generation = Se estabiliza en la generación { $lifespan }
describe-settles-at-generation-period = Se estabiliza en la generación { $lifespan }, periodo { $period }
describe-vanishes-at-generation = Desaparece en la generación { $lifespan }
describe-rake-period = Rastrillo, periodo { $period }
describe-puffer-period = Locomotora, periodo { $period }
describe-gun-period = Cañón, periodo { $period }
describe-spaceship = Nave, { $speed }
describe-this-was-checked-for = Se comprobó durante { $generations }. No se encontró un cañón ni una locomotora que lo explique por sí solo.
describe-this-is-estimate-from = Es una estimación según su población al comienzo, durante { $generations }.
describe-seems-to-grow-linearly-period = Parece crecer linealmente, periodo { $period }
describe-grows-linearly-period = Crece linealmente, periodo { $period }
emission = { $count } × { $name } al { $direction }

## facts

facts-still-life = Vida estática
facts-still-lifes = Vidas estáticas
facts-oscillator = Oscilador
facts-oscillators = Osciladores
facts-spaceship = Nave
facts-spaceships = Naves
facts-gun = Cañón
facts-guns = Cañones
facts-puffer = Locomotora
facts-puffers = Locomotoras
facts-methuselah = Matusalén
facts-methuselahs = Matusalenes
facts-grows-for-ever = Crece sin fin
facts-growth = Crecimiento
facts-they-never-change = Nunca cambian
facts-they-repeat-on-spot = Se repiten en el mismo lugar
facts-they-repeat-and-move = Se repiten y, a la vez, se mueven
facts-they-send-out-spaceships = Lanzan naves sin fin
facts-they-move-and-leave = Se mueven y dejan un rastro
facts-they-are-small-yet = Son pequeños, pero tardan mucho en estabilizarse
facts-they-grow-for-ever = Crecen sin fin
facts-diagonal = { $speed } en diagonal
facts-generations = { $lifespan } generaciones
facts-period = periodo { $period }

## library

library-in = { $kind } · en { $rule }

## preview

preview-outcome = Resultado: { $outcome }
preview-estimate-from-nearby-cells = Estimación, solo con las células cercanas: { $outcome }

## shelves

shelves-lesson = Lección
shelves-cannot-be-opened = No se puede abrir
shelves-mb-file = Archivo de { $length } MB

## source

source-spaceship = nave

## why

why-in-this-arrangement = {" "}en esta disposición
why-too-few = , que es muy poco
why-too-many = , que es demasiado
why-underpopulation = Subpoblación
why-survival = Supervivencia
why-overpopulation = Sobrepoblación
why-reproduction = Reproducción
why-born = Nace
why-survives = Sobrevive
why-dies = Muere
why-any-other-arrangement = cualquier otra disposición
why-never-happens-in-this = Nunca ocurre con esta regla
why-any-neighbours = cualquier número de vecinas
why-exactly-1-neighbour = exactamente 1 vecina
why-neighbours = { $numbers } vecinas
why-or-more = { $first } o más
why-exactly-neighbours = exactamente { $only } vecinas
why-neighbours-arranged-as = vecinas dispuestas como { $letters }
why-alive-dies = Viva, { $neighbours }: muere
why-alive-lives = Viva, { $neighbours }: vive
why-dead-is-born = Muerta, { $neighbours }: nace
why-not = , y no { $needed }
why-exactly = exactamente { $number }
why-only = solo { $number }
why-sentence-born =
    { $count ->
        [one] Esta célula muerta tiene *{ $amount }* vecina viva{ $aside }, así que *nace*.
       *[other] Esta célula muerta tiene *{ $amount }* vecinas vivas{ $aside }, así que *nace*.
    }
why-sentence-survives =
    { $count ->
        [one] Esta célula viva tiene *{ $amount }* vecina viva{ $aside }, así que *sobrevive*.
       *[other] Esta célula viva tiene *{ $amount }* vecinas vivas{ $aside }, así que *sobrevive*.
    }
why-sentence-dies =
    { $count ->
        [one] Esta célula viva tiene *{ $amount }* vecina viva{ $aside }, así que *muere*.
       *[other] Esta célula viva tiene *{ $amount }* vecinas vivas{ $aside }, así que *muere*.
    }
why-sentence-stays-dead =
    { $count ->
        [one] Esta célula muerta tiene *{ $amount }* vecina viva{ $aside }, así que *sigue muerta*.
       *[other] Esta célula muerta tiene *{ $amount }* vecinas vivas{ $aside }, así que *sigue muerta*.
    }
why-no = 0
